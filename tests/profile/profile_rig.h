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

// As recorded_play, with an update after each tick.
void play_and_record(Match *match, Recorder *recorder, Rng *rng, Ticks ticks);

void assert_file_is_log(const char *path, const MatchLog *log);

// The match that Continue offers, or NULL.
Match *continued_match(Profile *profile);

#endif
