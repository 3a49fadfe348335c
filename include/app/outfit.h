// Cards, art and sounds that are not the player's own: a host's, or those that a log carries.
//
// A screen that wears an outfit finds it in app->content, app->rules and app->art, and so do the
// screens that open above it. Those below keep theirs. NULL is the player's own outfit everywhere.
#ifndef APP_OUTFIT_H
#define APP_OUTFIT_H

#include "app/app.h"
#include "content/campaign.h"

typedef struct Outfit Outfit;

// The art and sounds for a match, held for the caller. Whatever is wrong with the log's is replaced
// by the built-in ones, and the player is told. A log without any is shown in the player's own only
// if those were made for its rules.
Outfit *outfit_for_match(App *app, const Rules *rules, const LogHeader *header, PackBytes looks);

// The same without sounds, and without a word.
Outfit *outfit_for_pictures(App *app, const Rules *rules, const LogHeader *header, PackBytes looks);

void outfit_release(Outfit *outfit);
const Art *outfit_art(const App *app, const Outfit *outfit);

// Gives its art and sounds to the screen that has this state, which keeps a hold of its own.
void app_wear_looks(App *app, const void *state, Outfit *outfit);

// Gives that screen all that the room in app->online plays with, as far as that has come. Call it
// each frame. Returns true when that has changed, and so has the meaning of every card's number.
bool app_wear_room(App *app, const void *state);

// Why the room's mods are not all in use here, as a sentence. Empty if they are.
Message app_room_note(const App *app);

// The player's own, whatever the running screen wears.
const Content *app_own_content(const App *app);

// True while the running screen wears a room's cards in their place.
bool app_is_visiting(const App *app);

// At least the demonstrations of the running screen's cards, for the caller to free. May be NULL.
Campaign *app_load_demos(const App *app);

#endif
