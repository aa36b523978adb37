package race;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** Asks for a name in a folder of its own, and then whether to play again. */
public class Race {
    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        do {
            System.out.print("Dateiname: ");
            int[] values = Letters.values(Files.readString(Path.of("data\\" + keyboard.nextLine())));
            int[] positions = {0, 1};
            int player = 0;
            while ((positions[player] += values[positions[player]]) < values.length) player = 1 - player;
            System.out.println("Gewinner: " + (player == 0 ? "Bela" : "Amira"));
            System.out.print("Nochmal? (j/n) ");
        } while (keyboard.nextLine().equals("j"));
    }
}
