// A match's state as members of an open JSON object. docs/console.md lists them.
#ifndef CONSOLE_STATE_JSON_H
#define CONSOLE_STATE_JSON_H

#include "base/json.h"
#include "bot/seat_view.h"
#include "match/match.h"

// Every seat's cards, or of a secret match nobody's.
void state_json_add_all(Json *json, const Match *match);

// What the seat can see. `view` is room to work in.
void state_json_add_seat(Json *json, const Match *match, int32_t seat, SeatView *view);

#endif
