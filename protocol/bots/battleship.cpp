// A starter bot for Battleship that remembers its game. Make `Player` cleverer; the rest speaks the protocol.
//
//     spielzug check battleship src:battleship.cpp
//
// It needs a new process for each game: `--fresh` in a match. `grade`, and a tournament of version 2, give it that.

#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Words = std::vector<std::string>;

enum class Result { Miss, Hit, Sunk };

class Player {
public:
    // One of the `places` for the next ship, such as "B3h": its top-left cell, and h or v.
    std::string placeShip(const Words &places) { return places.front(); }

    // One of the `open` cells, such as "B3". After a hit, it tries the cells next to that.
    std::string makeGuess(const Words &open) {
        for (; !targets.empty(); targets.pop_back()) {
            if (std::find(open.begin(), open.end(), targets.back()) != open.end()) return targets.back();
        }
        return open[open.size() / 2];
    }

    // What the last guess has done.
    void learnResult(const std::string &cell, Result result) {
        if (result == Result::Sunk) targets.clear();
        if (result != Result::Hit) return;
        const char column = cell[0];
        const int row = std::stoi(cell.substr(1));
        for (const int step : {-1, 1}) {
            targets.push_back(char(column + step) + std::to_string(row));
            targets.push_back(column + std::to_string(row + step));
        }
    }

private:
    Words targets;
};

Words split(const std::string &text, char separator) {
    Words parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

// The list in the first of the `parts` that begins with `key`.
Words listAfter(const std::string &key, const Words &parts) {
    for (const std::string &part : parts) {
        if (part.rfind(key, 0) == 0) return split(part.substr(key.size()), ',');
    }
    return {};
}

// The view lists a side's shots like `first-shots:B2-hit,B3-sunk2,A1-miss`.
void tellLastShot(Player &player, const std::string &view, const std::string &stone) {
    const Words shots = listAfter(stone + "-shots:", split(view, '/'));
    if (shots.empty()) return;
    const Words shot = split(shots.back(), '-');
    player.learnResult(shot[0], shot[1] == "miss" ? Result::Miss : shot[1] == "hit" ? Result::Hit : Result::Sunk);
}

int main() {
    Player player;
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        const Words words = split(line, ' ');
        // std::endl flushes. Without that, the referee never sees the reply.
        if (line == "hello") std::cout << "= starter-battleship 1" << std::endl;
        if (words.size() < 4 || words[0] != "choose") continue;
        const Words legal = listAfter("legal=", words);
        const bool isPlacing = legal[0].back() == 'h' || legal[0].back() == 'v';
        tellLastShot(player, words[2], words[3]);
        std::cout << "= " << (isPlacing ? player.placeShip(legal) : player.makeGuess(legal)) << std::endl;
    }
}
