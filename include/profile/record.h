// Wins and losses by opponent, by deck and by partner, and the rivals.
#ifndef PROFILE_RECORD_H
#define PROFILE_RECORD_H

#include "content/content.h"
#include "profile/profile.h"
#include "profile/rivals.h"

enum {
    MAX_TALLIES = 500, // of each kind; later names are counted together as "Others"
    TALLY_NAME_SIZE = 2 * PLAYER_NAME_SIZE + 4, // holds "Ada & Bo"
};

typedef struct {
    char name[TALLY_NAME_SIZE];
    int32_t wins, losses, draws;
    int32_t forfeit_wins, forfeit_losses; // among those
} Tally;

typedef struct {
    int32_t count;
    Tally items[MAX_TALLIES]; // the most played first
} TallyList;

typedef struct {
    TallyList opponents; // each match once, so a team's two go under one name
    TallyList decks;
    TallyList partners; // Teams alone
    Rivals rivals;
} Record;

const Record *profile_record(const Profile *profile);

// Of the matches against this side's player, or its two together. NULL for none.
const Tally *profile_tally_against(const Profile *profile, const LogHeader *header, Side side);

// Lets the record call a preset deck by its name. `content` must outlive the profile's use.
void profile_know_presets(Profile *profile, const Content *content);

// Counts a finished match for the person in `seat` and saves the record at once. The deck goes by
// the name of the saved deck or the preset with those cards, or else by its dearest cards. Only an
// ordinary or a ladder match against bots or peers counts, and a ladder match that is won
// opens the next rung. Call it once, and not after a cheat.
void profile_count_match(Profile *profile, const Rules *rules, const LogHeader *header,
                         const SimState *end, int32_t seat);

// In its place, for one who walks out of a network match. Unless it is over, they lose by forfeit.
void profile_count_leaving(Profile *profile, const Rules *rules, const LogHeader *header,
                           const SimState *now, int32_t seat);

#endif
