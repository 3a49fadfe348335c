// A profile in a scratch folder, and what its tests ask of it.
#ifndef TESTS_PROFILE_PROFILE_RIG_H
#define TESTS_PROFILE_PROFILE_RIG_H

#include "base/rng.h"
#include "match/match.h"
#include "profile/recorder.h"
#include "support/scratch.h"

Profile *profile_in(const Scratch *scratch);

// Takes the warnings: there are `count`, and each holds `text`.
void assert_warnings(Profile *profile, int32_t count, const char *text);

void assert_file_holds(const Scratch *scratch, const char *name, const char *text);

// Of the cards "first" and "second".
void set_deck(Profile *profile, int32_t slot, const char *name);

// A match that blue wins at once, against a peer of this name.
Match *won_match(const char *opponent);
void count_match(Profile *profile, const Match *match, int32_t seat);

// Every write past `bytes` in a file fails, as on a full disk, until a call with SIZE_MAX. That
// goes for the test's own output too.
void limit_files(size_t bytes);

// As recorded_play, with an update after each tick.
void play_and_record(Match *match, Recorder *recorder, Rng *rng, Ticks ticks);

void assert_file_is_log(const char *path, const MatchLog *log);

// The match that Continue offers, or NULL.
Match *continued_match(Profile *profile);

#endif
