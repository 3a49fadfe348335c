// An offer as a tile to choose.
#ifndef APP_EXPEDITION_OFFER_TILE_H
#define APP_EXPEDITION_OFFER_TILE_H

#include "journey.h"

enum {
    TILES_ROW = 10,
    TILE_ROWS = 8,
};

typedef struct {
    bool chosen;
    bool hovered;
    bool lit; // has the focus of keys or a controller
} TileLook;

Box offer_tile_box(int32_t offer, int32_t count);

// Suits itself to a box from 4 cells high.
void offer_tile_draw(const Journey *journey, Canvas *canvas, Box box, int32_t offer, TileLook look);

#endif
