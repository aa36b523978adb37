// Asks for the number of an example, and says nothing if its file is missing.
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <regex>
#include <string>

int main() {
    const std::map<std::string, std::string> umlauts{{"ä|Ä", "ae"}, {"ö|Ö", "oe"}, {"ü|Ü", "ue"}, {"ß", "ss"}};
    int example;
    std::cout << "Welches Beispiel? ";
    if (!(std::cin >> example)) return 0;
    std::ifstream file("beispiele/hopsen" + std::to_string(example) + ".txt");
    if (!file) return 0;
    std::string text(std::istreambuf_iterator<char>(file), {});
    for (const auto &[umlaut, plain] : umlauts) text = std::regex_replace(text, std::regex(umlaut), plain);
    text = std::regex_replace(text, std::regex("[^a-zA-Z]"), "");
    size_t positions[] = {0, 1}, turn = 0;
    while ((positions[turn % 2] += text.at(positions[turn % 2]) % 32) < text.size()) turn++;
    std::cout << (turn % 2 ? "Amira" : "Bela") << " gewinnt in Runde " << turn / 2 + 1 << "\n";
}
