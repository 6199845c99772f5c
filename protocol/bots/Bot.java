// A starter bot that plays the middle one of the legal moves. Make `choose` cleverer.
//
//     spielzug check connect4 src:Bot.java

import java.util.List;
import java.util.Scanner;

public class Bot {
    /** In Connect Four, {@code view.split("/")} gives the rows from the top. */
    static String choose(String view, String stone, List<String> legal) {
        return legal.get(legal.size() / 2);
    }

    public static void main(String[] arguments) {
        Scanner requests = new Scanner(System.in);
        while (requests.hasNextLine()) {
            String[] words = requests.nextLine().split(" ");
            if (words[0].equals("quit")) {
                break;
            } else if (words[0].equals("hello")) {
                System.out.println("= starter-java 1");
            } else if (words[0].equals("choose")) {
                String legal = words[words.length - 1].substring("legal=".length());
                System.out.println("= " + choose(words[2], words[3], List.of(legal.split(","))));
            }
        }
    }
}
