// The final standings of the tournaments that this profile was at.
#ifndef PROFILE_TOURNAMENTS_H
#define PROFILE_TOURNAMENTS_H

#include "profile/profile.h"
#include "profile/rivals.h"

enum {
    MAX_PAST_TOURNAMENTS = 100, // a further one takes the place of the oldest
    MAX_PLACINGS = 32,
    PLACING_NAME_SIZE = 2 * PLAYER_NAME_SIZE + 8, // holds "Ada and Bo"
};

typedef struct {
    char name[PLACING_NAME_SIZE];
    Score score;
} Placing;

typedef struct {
    int64_t date;            // of its start, in seconds since 1970
    int32_t number;          // among its room's
    char format[TITLE_SIZE]; // "Round robin"
    int32_t best_of;
    bool cut_short;    // by its host
    int32_t own_place; // from 1; 0 if this profile's player was not in it
    int32_t count;
    Placing placings[MAX_PLACINGS]; // the winner first
} PastTournament;

typedef struct {
    int32_t count;
    PastTournament items[MAX_PAST_TOURNAMENTS]; // the latest first
} PastTournaments;

const PastTournaments *profile_tournaments(const Profile *profile);

// Saves it at once, unless the profile has one of that date and number among the same names.
void profile_keep_tournament(Profile *profile, const PastTournament *tournament);

#endif
