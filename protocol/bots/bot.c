/* A starter bot that plays the first legal move. Make `choose` cleverer.
 *
 *     spielzug check connect4 src:bot.c
 */

#include <stdio.h>
#include <string.h>

/* A request has 64 KiB at most. */
static char line[65536 + 2];

/* `view` is the board; in Connect Four, its rows from the top with '/' between them. `legal` is like "1,2,4". */
static const char *choose(const char *view, const char *stone, char *legal) {
    (void)view;
    (void)stone;
    return strtok(legal, ",");
}

int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        char *legal = strstr(line, " legal=");
        const char *command = strtok(line, " \r\n");
        if (command == NULL) continue;
        if (strcmp(command, "quit") == 0) break;
        if (strcmp(command, "hello") == 0) {
            puts("= starter-c 1");
        } else if (strcmp(command, "choose") == 0 && legal != NULL) {
            strtok(NULL, " "); /* the game */
            const char *view = strtok(NULL, " ");
            const char *stone = strtok(NULL, " ");
            printf("= %s\n", choose(view, stone, strtok(legal + strlen(" legal="), " \r\n")));
        }
        fflush(stdout); /* Without this, the referee never sees the reply. */
    }
    return 0;
}
