// Where an act's stops and roads lie on the screen, and how they look.
#ifndef APP_EXPEDITION_MAP_CHART_H
#define APP_EXPEDITION_MAP_CHART_H

#include "journey.h"

enum {
    CHART_END_ROW = 29
};

// A row of NONE is the start of the act.
typedef struct {
    int32_t row, lane;
} MapPlace;

typedef struct {
    MapPlace pointed;
    int32_t walked; // of WHOLE_WAY, from the present stop to the pointed one
} ChartLook;

Box chart_stop_box(const Run *run, MapPlace place);
bool chart_is_next(const Run *run, MapPlace place); // the player may go there now
void chart_draw(const Journey *journey, Canvas *canvas, ChartLook look);

#endif
