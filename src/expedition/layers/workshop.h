// The part of a RelicBook that only the making of battles needs.
#ifndef EXPEDITION_LAYERS_WORKSHOP_H
#define EXPEDITION_LAYERS_WORKSHOP_H

#include "expedition/relics.h"
#include "layer.h"

typedef struct {
    Layer layer;
    Selector needs;      // some card of the deck must be like this; may be empty
    bool helps_any_deck; // it changes the towers or the side
    // By card, plain and then upgraded.
    bool helps[MAX_CARDS][2];   // by its own layer
    bool changes[MAX_CARDS][2]; // by that or a companion
} RelicWork;

typedef struct Workshop {
    // The content's cards and units at their own indices, and after them the expedition's. Its
    // modes and arenas are the expedition's.
    Rules library;
    bool library_has_idle_steps; // as rules of format 1 may
    Ini text;                    // that it was read from; keeps the names of files

    RelicWork relics[MAX_RELICS];
    Layer upgrades[MAX_UPGRADES];
    Layer bosses[MAX_BOSSES];
    int32_t plain_count;
    Layer plain[MAX_PLAIN_LAYERS];
    int32_t upgrade_of[MAX_CARDS];
} Workshop;

// The index of a plain layer, or NONE.
int32_t relic_book_find_layer(const RelicBook *book, const char *id);

bool library_load(const Content *content, const Ini *ini, bool strict, Workshop *workshop,
                  Faults *faults);

// Fills in what each relic and upgrade does for each card. False when memory runs out.
bool workshop_study(const RelicBook *book, Workshop *workshop);

#endif
