// Which cards, units and towers a layer changes: "for = troop melee, spell cost<=3".
#ifndef EXPEDITION_LAYERS_SELECTOR_H
#define EXPEDITION_LAYERS_SELECTOR_H

#include "content/ini_fields.h"
#include "sim/rules.h"

enum {
    MAX_ALTERNATIVES = 12
};

// All of it must hold.
typedef struct {
    uint32_t wanted, unwanted; // a bit for each word
    int32_t least_cost, most_cost;
    int32_t least_health, most_health;
    char card[ID_SIZE], unit[ID_SIZE]; // empty for any
} Alternative;

typedef struct {
    int32_t count;
    Alternative alternatives[MAX_ALTERNATIVES];
} Selector;

// One thing that a layer may change, as the library prints it. With neither a card nor a unit it is
// the side itself.
typedef struct {
    const Rules *library;
    const Card *card;     // that it is or comes of; NULL for a tower and for what a layer brings
    const UnitKind *unit; // NULL for a spell
    const UnitKind *now;  // the unit after the changes so far, for its body and its targets
    bool is_placed;       // by the card itself
    int32_t members;      // that the card places, after its upgrade
} LayerSubject;

bool selector_read(const IniEntry *entry, void *selector, void *context, Faults *faults);

// Faults each card and unit that it names and the library lacks.
void selector_check_ids(const Selector *selector, const Rules *library, Place place,
                        Faults *faults);

bool selector_takes(const Selector *selector, const LayerSubject *subject);
bool selector_names_cards(const Selector *selector);

// A card with the unit that it places.
LayerSubject subject_of_card(const Rules *library, int32_t card);

#endif
