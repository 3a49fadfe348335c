// The statistics' tables: what each card of a seat did, and the elixir that the seat spent and
// leaked.
#ifndef APP_REPLAYS_DAMAGE_H
#define APP_REPLAYS_DAMAGE_H

#include "gfx/ui.h"
#include "replay/replay.h"

// Downwards from `row`. With four seats a line with the player's name comes first.
void damage_draw_seat(Ui *ui, Box row, const Replay *replay, int32_t seat, Colour colour);

#endif
