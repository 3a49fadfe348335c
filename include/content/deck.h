// Decks: checking, naming and judging them, and dealing them into a match.
#ifndef CONTENT_DECK_H
#define CONTENT_DECK_H

#include "base/rng.h"
#include "content/data.h"
#include "sim/sim.h"

enum {
    MAX_PRESETS = 64,
    MAX_CODE_NUMBER = 126,
    MAX_DECK_WARNINGS = 8,
    DECK_IDS_SIZE = MAX_DECK * ID_SIZE,
    DECK_CODE_SIZE = 72,
};

// Cards by their index in one Rules. To keep a deck, or carry it to other rules, use its ids.
typedef struct {
    int32_t count;
    int32_t cards[MAX_DECK];
} Deck;

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[ABOUT_SIZE];
    bool starter; // a new player's deck, and not one of the styles that balance compares
    Deck deck;
} Preset;

// What data/decks/ says, for one Rules.
typedef struct {
    int32_t preset_count;
    Preset presets[MAX_PRESETS];
    int32_t code_numbers[MAX_CARDS]; // by card; NONE for one that codes name by its id's hash
} DeckBook;

bool deck_book_load(DataSource source, const Rules *rules, DeckBook *book, Faults *faults);

// Unless `strict`, similar cards stand in for those that the rules lack, and a preset that they
// still cannot play is passed over.
bool deck_book_from_ini(const Ini *ini, const Rules *rules, bool strict, DeckBook *book,
                        Faults *faults);

// The starter, or failing that a random deck that is always the same.
Deck deck_default(const Rules *rules, const DeckBook *book, int32_t mode);

// Reads a DECK, which is a preset's id or name, a deck code, or card ids with commas, and checks
// it. `book` may be NULL, for ids alone.
bool deck_parse(const Rules *rules, const DeckBook *book, int32_t mode, const char *text,
                Deck *deck, Error *error);

// A list may name the cards of rules that are yet to come, such as a host's.
bool deck_text_is_list(const char *text);

// Different ids with commas, of any number up to MAX_DECK. `mode` may be NONE, for any card.
bool deck_from_ids(const Rules *rules, int32_t mode, const char *text, Deck *deck, Error *error);

// True for the mode's number of different cards, all of them its own and at most one a champion.
bool deck_check(const Rules *rules, int32_t mode, const Deck *deck, Error *error);

// "knight,archers,..."
void deck_to_ids(const Rules *rules, const Deck *deck, char ids[DECK_IDS_SIZE]);

// Such as "2T0C4-1G8RA-7QXMB". It keeps the cards' order, and its meaning when cards are added.
void deck_to_code(const Rules *rules, const DeckBook *book, const Deck *deck,
                  char code[DECK_CODE_SIZE]);

// Forgives case, blanks, dashes, O for 0, and I or L for 1.
bool deck_from_code(const Rules *rules, const DeckBook *book, const char *code, Deck *deck,
                    Error *error);

// The card's position, or NONE.
int32_t deck_find(const Deck *deck, int32_t card);
int32_t deck_find_champion(const Rules *rules, const Deck *deck);

int32_t deck_count_champions(const Rules *rules, const Deck *deck);

// In tenths of a point; 0 for an empty deck. An echo counts as its own cost and the mean of the
// cards that it could repeat.
int32_t deck_average_cost(const Rules *rules, const Deck *deck);

// What the deck lacks, worst first, such as "Nothing hits air". Returns how many there are.
int32_t deck_warnings(const Rules *rules, const Deck *deck,
                      const char *warnings[MAX_DECK_WARNINGS]);

// Any of the mode's decks, each as likely as the next.
Deck deck_random(const Rules *rules, int32_t mode, Rng *rng);

// A random deck without warnings, where the mode's cards allow one.
Deck deck_random_playable(const Rules *rules, int32_t mode, Rng *rng);

// Fills the deck up with the mode's cards that it may take, best liked first. `likings` is by card.
void deck_fill(const Rules *rules, int32_t mode, const int32_t *likings, Deck *deck);

// Puts the most similar card that the deck may take in the place of each banned one. A card stays
// if the mode has no other.
void deck_replace_banned(const Rules *rules, int32_t mode, const Deck *banned, Deck *deck);

// Starts as {0}: the first mode on its first arena, with random decks, shuffled.
typedef struct {
    int32_t mode;
    const char *arena; // an id; NULL or "" for the mode's first
    uint64_t seed;
    Deck decks[MAX_SEATS]; // an empty one gets a random playable deck. Modes that deal their own
                           // cards ignore them, but see `skip_draft`
    bool unshuffled;       // the hand is the deck's first cards
    bool skip_draft;       // a draft's picks are made from the seed, for seats without a deck
    bool cheats;
} DealRequest;

// Deals a match for the mode's seats. The same request always gives the same set-up.
bool deck_deal(const Rules *rules, const DealRequest *request, SimSetup *setup, Error *error);

#endif
