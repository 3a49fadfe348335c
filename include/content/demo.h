// Choosing and playing the scene that shows a card at work.
#ifndef CONTENT_DEMO_H
#define CONTENT_DEMO_H

#include "content/campaign.h"

// The card's own scene; or else that of a card with the same mechanics; or else a common one. NULL
// if there is none in a mode that has the card.
const DemoScene *demo_scene_for(const Campaign *campaign, const Rules *rules, int32_t card);

// `staged` starts as a copy of `rules`, and is what the scene is then played by.
void demo_scene_start(const DemoScene *scene, const Rules *rules, Rules *staged, SimState *state);
void demo_scene_step(const DemoScene *scene, int32_t card, const Rules *staged, SimState *state,
                     EventList *events);

// The world position in the middle of the view, `thousandths` of a tick after this one.
Vec demo_scene_centre(const DemoScene *scene, Ticks tick, int32_t thousandths);

#endif
