// Wins and losses by opponent and by deck.
#ifndef PROFILE_RECORD_H
#define PROFILE_RECORD_H

#include "content/content.h"
#include "profile/profile.h"

enum {
    MAX_TALLIES = 500, // of each kind; later names are counted together as "Others"
};

typedef struct {
    char name[PLAYER_NAME_SIZE];
    int32_t wins, losses, draws;
} Tally;

typedef struct {
    int32_t count;
    Tally items[MAX_TALLIES]; // the most played first
} TallyList;

typedef struct {
    TallyList opponents;
    TallyList decks;
} Record;

const Record *profile_record(const Profile *profile);

// Lets the record call a preset deck by its name. `content` must outlive the profile's use.
void profile_know_presets(Profile *profile, const Content *content);

// Counts a finished match for the person in `seat` and saves the record at once. The deck goes by
// the name of the saved deck or the preset with those cards, or else by its dearest cards. Only an
// ordinary or a ladder match against a bot or a peer counts, and a ladder match that is won
// opens the next rung. Call it once, and not after a cheat.
void profile_count_match(Profile *profile, const Rules *rules, const LogHeader *header,
                         const SimState *end, int32_t seat);

#endif
