// A starter bot that plays the last legal move. Make `choose` cleverer.
//
//     spielzug check connect4 src:bot.cpp

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// In Connect Four, the view is the rows from the top, with '/' between them.
std::string choose(const std::string & /* view */, const std::string & /* stone */, const std::vector<std::string> &legal) {
    return legal.back();
}

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        std::string command, game, view, stone;
        std::istringstream(line) >> command >> game >> view >> stone;
        if (command == "quit") break;
        // std::endl flushes. Without that, the referee never sees the reply.
        if (command == "hello") std::cout << "= starter-cpp 1" << std::endl;
        if (command != "choose") continue;
        std::vector<std::string> legal;
        std::istringstream list(line.substr(line.rfind('=') + 1));
        for (std::string move; std::getline(list, move, ',');) legal.push_back(move);
        std::cout << "= " << choose(view, stone, legal) << std::endl;
    }
}
