// Copies a side's cards and towers out of the library, and makes its layers' changes to them.
//
// Each card has its own copy of every unit that it leads to, and each of those its own lists of
// steps, so a change reaches nothing else. What the layers bring is shared within the side, and is
// changed by the side's layers in its turn: that is how relics combine.
#ifndef EXPEDITION_LAYERS_FORGE_H
#define EXPEDITION_LAYERS_FORGE_H

#include "workshop.h"

enum {
    // Its own and its enemy's relics with their companions, plain layers, and a few more.
    MAX_FORGED_LAYERS = 2 * (MAX_RELICS + MAX_PLAIN_LAYERS),
};

// Where the copies of the library's units and effects are, or NONE.
typedef struct {
    int16_t units[MAX_UNIT_KINDS];
    int16_t effects[MAX_EFFECTS];
} Copies;

typedef struct {
    int32_t model; // in the library
    int32_t card;  // of the draft, or NONE
} Lineage;

typedef struct {
    const Rules *library;
    Rules *draft;
    bool is_full;      // something had no room, so the draft is of no use
    bool shares_parts; // between all cards of both sides, which takes least room but bars changes
    int32_t left_out;  // additions to lists that were full
    Lineage lineages[MAX_UNIT_KINDS];
    int32_t card_models[MAX_CARDS];

    // For the side in hand.
    int32_t layer_count;
    const Layer *layers[MAX_FORGED_LAYERS];
    bool has_acted[MAX_FORGED_LAYERS];
    const Layer *upgrades[MAX_CARDS][1 + MAX_COMPANIONS]; // by card of the draft; NULL ends each
    bool upgrade_has_acted;
    int32_t next_unit; // the first that the layers have not been over
    Copies brought;
    int16_t tails[MAX_EFFECTS]; // by rider of the draft: its steps after its harms, or NONE
} Forge;

// forge.c
void forge_begin(Forge *forge, const Rules *library, Rules *draft);
void forge_begin_side(Forge *forge);

// Each returns an index in the draft, which means nothing once the forge is full.
int32_t forge_card(Forge *forge, int32_t card);
int32_t forge_tower(Forge *forge, int32_t unit);
int32_t forge_rider(Forge *forge, int32_t effect); // one copy for the side

// Before the changes to that card.
void forge_upgrade(Forge *forge, const Workshop *workshop, int32_t card, const Layer *upgrade);

// Each adds an empty list of steps: one to be written in place, or one with an id of its own and
// the model's name and looks.
int32_t forge_hook(Forge *forge);
int32_t forge_effect(Forge *forge, const Effect *model);

// changes.c. The first two also change the units that have been forged since the last call.
void changes_to_card(Forge *forge, int32_t index);
void changes_to_side(Forge *forge, SideTerms *terms);

// edits.c. The first three return whether anything is different.
bool edit_card(Forge *forge, const Edit *edit, Card *card);
bool edit_unit(Forge *forge, const Edit *edit, UnitKind *unit);
bool edit_side(const Edit *edit, SideTerms *terms);
int32_t edit_member_count(const Edit *edit, const Card *card, int32_t count); // what it makes of it
void edits_settle(UnitKind *unit); // mends what the edits have made impossible

// riders.c
typedef struct {
    int32_t count;
    int32_t effects[MAX_FORGED_LAYERS + 1 + MAX_COMPANIONS]; // of the draft
} Riders;

// Whether an effect of the draft leads to this unit, by spawns, launches and hooks.
bool rider_leads_to(const Forge *forge, int32_t effect, int32_t unit);
bool rider_can_follow_hit(const Forge *forge, int32_t hook);

// Has the hook start each rider when it starts, or when it has dealt its damage.
void riders_attach(Forge *forge, int32_t *hook, const Riders *riders, bool on_hit);

// A copy of `rider` that ends by casting the spell again.
int32_t rider_with_recast(Forge *forge, int32_t rider, const Card *spell, Percent damage);

#endif
