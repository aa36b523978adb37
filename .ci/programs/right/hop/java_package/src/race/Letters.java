package race;

class Letters {
    static int[] values(String text) {
        String plain = text.toLowerCase().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue").replace("ß", "ss");
        return plain.chars().filter(letter -> letter >= 'a' && letter <= 'z').map(letter -> letter - 'a' + 1).toArray();
    }
}
