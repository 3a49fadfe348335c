// A card at work in a small window, over and over, in the real simulation.
#ifndef APP_CARD_DEMO_H
#define APP_CARD_DEMO_H

#include "app/app.h"
#include "content/demo.h"

// Must not move once it is open.
typedef struct {
    Campaign *campaign;
    Rules *rules; // as the scene stages them
    View *view;
    SimState *state;
    EventList *events;
    const DemoScene *scene; // NULL when there is nothing to show
    int32_t card;
    int32_t thousandths; // of a tick, since the last
} Demo;

// Without scenes or memory it shows the card's picture instead.
void demo_open(Demo *demo, const App *app);
void demo_close(Demo *demo);

// Starts afresh when `card` changes.
void demo_update(Demo *demo, const App *app, int32_t card);
void demo_draw(const Demo *demo, const App *app, Canvas *canvas, Box box);

#endif
