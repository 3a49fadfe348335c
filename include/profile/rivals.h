// The people that this profile has played over the network, by name, and an Elo rating for each of
// them and for its own player. docs/formats.md states the method.
#ifndef PROFILE_RIVALS_H
#define PROFILE_RIVALS_H

#include "replay/header.h"

enum {
    MAX_RIVALS = 500, // a later one is not listed, and always stands at FIRST_RATING
    FIRST_RATING = 1000,
    MAX_RATING = 9999,
    RATING_STAKE = 32,   // the most that one match can move a rating
    CERTAINTY = 1000,    // chances are in thousandths
    RECENT_MATCHES = 20, // whose results are kept, for each rival
    RECENT_CHANGES = 60, // of the player's own rating
};

// From this profile's side, as the letters that record.ini holds.
typedef enum {
    VERDICT_WON = 'W',
    VERDICT_DRAWN = 'D',
    VERDICT_LOST = 'L',
} MatchVerdict;

typedef struct {
    int32_t wins, losses, draws;
} Score;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int32_t rating;
    Score duels, teams; // against them
    Score together;
    char recent[RECENT_MATCHES + 1]; // verdicts against them, the latest last
} Rival;

typedef struct {
    int32_t rating;
    int32_t rated_matches;
    int32_t change_count;
    int32_t changes[RECENT_CHANGES]; // the latest last

    int32_t count;
    Rival people[MAX_RIVALS]; // the highest rated first
} Rivals;

static inline int32_t score_played(Score score) {
    return score.wins + score.losses + score.draws;
}

// Duels and Teams together.
Score rival_score(const Rival *rival);

// How many of the latest matches against them ended as the last one did.
int32_t rival_streak(const Rival *rival);

// The score that a side which is rated `lead` higher can expect, a draw being half a win.
int32_t rating_chance(int32_t lead);

// What that side gains, and the other loses.
int32_t rating_change(int32_t lead, MatchVerdict verdict);

#endif
