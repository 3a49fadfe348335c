// A run in the player's words, so that every screen and the command line say the same.
#ifndef EXPEDITION_WORDS_H
#define EXPEDITION_WORDS_H

#include "expedition/run.h"

// "Battle", "Elite", "Puzzle", "Camp", "Trader" or "Boss".
const char *stop_kind_name(StopKind kind);

typedef struct {
    Message name;   // of the foe or the puzzle, or else of the kind
    Message about;  // a sentence or two
    Message goal;   // "Take two towers."; empty at a camp or a trader, as are all that follow
    Message rule;   // that a boss bends; may be empty
    Message prize;  // "25 gold, and one of 3 prizes."
    Message stake;  // what losing costs
    Message beaten; // what the foe says when it has lost; may be empty
    Deck deck;      // the foe's, or a puzzle's hand; the first card is its emblem
    const Arena *arena;
    const Emblem *emblem; // a boss's, or NULL
    BotLevel level;
    Might might;
    int32_t relic_count; // the foe's
    int32_t relics[MAX_FOE_RELICS];
} StopWords;

// For any stop of the run's map.
StopWords stop_words(const Expedition *book, const Run *run, const Stop *stop);

typedef struct {
    const char *kind; // "New card", "Upgrade", "Relic" or "Repair"
    Message name;
    Message about;
    const Emblem *emblem; // of a relic or an upgrade, a new card's too; else NULL
} OfferWords;

OfferWords offer_words(const Expedition *book, const Run *run, const RunOffer *offer);

// What the last battle or puzzle gave and cost, in a few sentences. `before` is the run as it went
// in.
Message aftermath_words(const Run *before, const Run *run);

// A relic's description for the one who faces it: "Their troops" for "Your troops".
Message words_turned_round(const char *about);

// "Won", "Fell to Big Bram in act 2", or for one under way "Act 2, stop 3".
Message run_standing(const Expedition *book, const Run *run);

// "2026-12-31"
Message day_words(int32_t day);

// The line to paste to friends. `streak` is left out unless it is above 1.
Message run_share_line(const Expedition *book, const Run *run, int32_t streak);

#endif
