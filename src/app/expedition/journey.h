// What the Expedition's pages share. The start page owns it, and lies under all the others.
#ifndef APP_EXPEDITION_JOURNEY_H
#define APP_EXPEDITION_JOURNEY_H

#include "app/app.h"
#include "app/card_demo.h"
#include "app/notes.h"
#include "expedition/battle_rules.h"
#include "expedition/logbook.h"
#include "expedition/words.h"
#include "view/country.h"

enum {
    GAIN_MS = 1600
};

// A run's cards as they would fight, with upgrades and relics.
typedef struct {
    BattleRules *made;
    const Rules *rules; // those, or the content's if they could not be made
    Deck deck;
} Troops;

// What has just been added to the kit, to be pointed out there.
typedef struct {
    OfferedKind kind;
    int32_t place; // in the deck or among the relics
    int64_t until_ms;
} Gain;

typedef struct Journey {
    App *app;
    Expedition *book;
    Logbook *logbook;
    Art *spare_art; // the built-in, or NULL
    Demo demo;
    RunSlot slot;
    const Run *run; // that slot's
    Troops troops;  // that run's
    Gain gain;
    int64_t shown_ms; // when the page of the present step opened

    // So that a page need not know those that can follow it.
    void (*push_step)(struct Journey *journey);
} Journey;

// False, having told the player why. Close it either way. It must not move while it is open.
bool journey_open(Journey *journey, App *app);
void journey_close(Journey *journey);

// Opens the page for the step that the slot's run is at, over the start page.
void journey_enter(Journey *journey, RunSlot slot);

// The same in place of the top page, after a step.
void journey_move_on(Journey *journey);

// For a page whose whole state is a pointer to the journey.
void journey_push(Journey *journey, const Screen *screen);

// Takes an offer, with its sound. `held` is the card that makes way, or NONE.
bool journey_take(Journey *journey, int32_t offer, int32_t held);

int64_t journey_age_ms(const Journey *journey); // of the page
Country journey_country(const Journey *journey);
Country journey_country_of(const Journey *journey, int32_t act, uint64_t seed);

// The title bar, with the act at its right end. Back leaves the run as it is.
void journey_list_title(const Journey *journey, Ui *ui, const char *title);

void troops_muster(Troops *troops, const Expedition *book, const Run *run);
void troops_release(Troops *troops);

Note emblem_note(const Emblem *emblem, bool hostile);
Note relic_note(const Expedition *book, const char *id); // which may be unknown
int32_t list_relic_notes(const Journey *journey, Note notes[MAX_RUN_RELICS]); // returns how many

// The pages. Each pushes itself.
void passage_push(Journey *journey);
void map_push(Journey *journey);
void briefing_push(Journey *journey, int32_t row, int32_t lane);
void fight_push(Journey *journey, Match *match, const char *path);
void offers_push(Journey *journey);
void swap_push(Journey *journey, int32_t offer);
void kit_page_push(Journey *journey, int32_t item); // a card's place, or MAX_DECK + a relic's
void ending_push(Journey *journey);
void past_runs_push(Journey *journey);

#endif
