// An arena in small, for the screens on which one is chosen.
#ifndef VIEW_ARENA_MAP_H
#define VIEW_ARENA_MAP_H

#include "content/art.h"
#include "gfx/canvas.h"

// Its terrain and towers, as large as fits in `box`.
void arena_draw_map(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t arena,
                    bool colour_blind);

#endif
