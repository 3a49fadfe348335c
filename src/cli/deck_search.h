// Finds, by play, the decks that score best against a set of others. It keeps a pool of decks and
// an estimate of what each card adds to one, and replaces the worse half of the pool with
// variations on the better. At the end the pool races, halving until a few are left.
#ifndef CLI_DECK_SEARCH_H
#define CLI_DECK_SEARCH_H

#include "series.h"

enum {
    MAX_FOUND_DECKS = 3,
};

typedef struct {
    int32_t count;
    Deck items[MAX_PRESETS + MAX_FOUND_DECKS];
} DeckList;

// Where decks are tried. No two of its series share a seed, so a score that is measured after a
// search owes nothing to the luck that chose the deck.
typedef struct {
    Cli *cli;
    Series series; // prepared; gives the mode, the arena, the jobs and the matches planned
    Contender bot; // plays both sides
    Rng rng;
    int32_t played;
    int32_t worths[MAX_CARDS]; // what the last search made of each card, and the next starts from
} Proving;

// Both return false after saying why.

// Plays at most `games` matches, from one or more `starts`. `found` gets one to MAX_FOUND_DECKS
// decks, best first, of which no two are within one card of each other.
bool deck_search(Proving *proving, const DeckList *starts, const DeckList *opponents, int32_t games,
                 DeckList *found);

// Meets each opponent in turn, from both sides.
bool deck_measure(Proving *proving, const Deck *deck, const DeckList *opponents, int32_t games,
                  WinRate *score);

#endif
