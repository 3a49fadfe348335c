// How the menus and the replay screens speak of a match.
#ifndef APP_MATCH_WORDS_H
#define APP_MATCH_WORDS_H

#include "app/app.h"
#include "base/text.h"
#include "replay/replay.h"
#include "view/names.h"

ClockText words_clock(Ticks ticks);  // "2:07"
Message words_date(int64_t seconds); // "2026-03-09 18:45", in local time

// The match's clock at this tick of its replay. A draft comes before 0:00.
ClockText words_moment(const Replay *replay, Ticks tick);

// As view/names.h calls the header's players.
PlayerLabel words_seat(const LogHeader *header, int32_t seat);
PlayerLabel words_side(const LogHeader *header, Side side);

// "Ada v Hard bot" or "Ada & Bo v Easy bot 1 & 2", with `near` first.
Message words_players(const LogHeader *header, Side near);

// "Ada won in overtime", "A draw", "Unfinished", or "Practice" for a lesson or a puzzle.
Message words_result(const LogHeader *header, Result result, Ending ending);

// "Ladder", "Network" and so on; empty for an ordinary match against a bot.
const char *words_occasion(const LogHeader *header);

// The seat that this profile's player most likely had.
int32_t own_seat(const App *app, const LogHeader *header);

Colour side_colour(const App *app, Side side, Side near);
Colour seat_colour(const App *app, int32_t seat, Side near);

#endif
