import java.util.Scanner;

/** Holds about 40 MB, and drops 2 GB of garbage for each move. */
public class Litter {
    public static void main(String[] arguments) {
        long[][] kept = new long[40_000][];
        for (Scanner requests = new Scanner(System.in); requests.hasNextLine(); ) {
            String request = requests.nextLine();
            for (int index = 0; request.startsWith("choose") && index < 2_000_000; index++) {
                kept[index % kept.length] = new long[125];
            }
            System.out.println("= " + request.charAt(request.length() - 1));
        }
    }
}
