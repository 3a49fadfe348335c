// What `league` and `tune` share: the styles, the arenas, and the decks that a level holds there.
#ifndef CLI_LEAGUE_H
#define CLI_LEAGUE_H

#include "series.h"

typedef struct {
    Contender contender;
    Deck deck; // empty if it has none, or the mode deals its own
} Competitor;

typedef struct {
    const Rules *rules;
    ContenderBook *book;
    int32_t style_count;
    Competitor styles[MAX_CONTENDERS];
    int32_t arena_count;
    int32_t arenas[MAX_ARENAS]; // the one asked for, or all of the mode's
    int32_t preset_count;
    Deck presets[MAX_PRESETS];
} League;

// For a prepared series. `only` names the one opponent to have, or is NULL for every style, or with
// `ladder` every rung. Returns NULL after saying why.
League *league_open(Cli *cli, const Series *series, const char *only, bool ladder);
void league_close(League *league);

// Returns false after saying why.
bool league_competitor(Cli *cli, const League *league, int32_t mode, const char *id,
                       Competitor *competitor);

// Seats a competitor on a side. One without a deck gets a preset on even `turn`s, each in order,
// and keeps the random one on odd turns.
void league_seat(const League *league, const Competitor *competitor, Side side, int32_t turn,
                 Duel *duel, Deck decks[MAX_SEATS]);

#endif
