// Goes over each card, each unit and the side with all of the side's layers.
#include "forge.h"

// The layers that take one subject, in order.
typedef struct {
    int32_t count;
    const Layer *layers[MAX_FORGED_LAYERS + 1 + MAX_COMPANIONS];
    bool *has_acted[MAX_FORGED_LAYERS + 1 + MAX_COMPANIONS];
} Takers;

static void list_layers(Forge *forge, int32_t upgraded_card, Takers *all) {
    all->count = 0;
    for (int32_t i = 0;
         upgraded_card != NONE && i <= MAX_COMPANIONS && forge->upgrades[upgraded_card][i] != NULL;
         i++) {
        all->layers[all->count] = forge->upgrades[upgraded_card][i];
        all->has_acted[all->count++] = &forge->upgrade_has_acted;
    }
    for (int32_t i = 0; i < forge->layer_count; i++) {
        all->layers[all->count] = forge->layers[i];
        all->has_acted[all->count++] = &forge->has_acted[i];
    }
}

static void keep(Takers *takers, int32_t *kept, int32_t index) {
    takers->layers[*kept] = takers->layers[index];
    takers->has_acted[(*kept)++] = takers->has_acted[index];
}

// A rider that would lead back to its own unit is left off: a skeleton's death leaves no skeleton.
static void ride(Forge *forge, const Takers *takers, RiderKind kind, int32_t *hook, int32_t unit) {
    if (kind == RIDER_HIT && !rider_can_follow_hit(forge, *hook)) {
        return;
    }
    Riders riders;
    riders.count = 0;
    for (int32_t i = 0; i < takers->count; i++) {
        const int32_t rider = forge_rider(forge, takers->layers[i]->riders[kind]);
        if (rider != NONE && !forge->is_full &&
            (unit == NONE || !rider_leads_to(forge, rider, unit))) {
            riders.effects[riders.count++] = rider;
            *takers->has_acted[i] = true;
        }
    }
    riders_attach(forge, hook, &riders, kind == RIDER_HIT);
}

// A unit has one timer, so a layer with another passes it by.
static bool keeps_time(const Layer *layer, UnitKind *unit, bool *is_timed) {
    if (layer->timer > 0 && !*is_timed) {
        unit->timer = layer->timer;
        *is_timed = true;
    }
    return layer->timer == 0 || layer->timer == unit->timer;
}

static LayerSubject subject_of_unit(const Forge *forge, int32_t index) {
    const Lineage lineage = forge->lineages[index];
    LayerSubject subject = {.library = forge->library,
                            .unit = &forge->library->units[lineage.model],
                            .now = &forge->draft->units[index]};
    if (lineage.card != NONE) {
        subject.card = &forge->library->cards[forge->card_models[lineage.card]];
        subject.is_placed = forge->draft->cards[lineage.card].unit == index;
        subject.members = subject.card->member_count;
    }
    return subject;
}

// Leaves the layers that took it in `takers`.
static void change_unit(Forge *forge, int32_t index, Takers *takers) {
    UnitKind *unit = &forge->draft->units[index];
    LayerSubject subject = subject_of_unit(forge, index);
    const bool has_upgrade =
        subject.card != NULL && (subject.is_placed || subject.card->unit == NONE);
    list_layers(forge, has_upgrade ? forge->lineages[index].card : NONE, takers);
    bool is_timed = unit->on_timer != NONE;
    int32_t kept = 0;
    for (int32_t i = 0; i < takers->count; i++) {
        const Layer *layer = takers->layers[i];
        if (!selector_takes(&layer->selector, &subject) || !keeps_time(layer, unit, &is_timed)) {
            continue;
        }
        for (const Edit *edit = layer->edits; edit < layer->edits + layer->edit_count; edit++) {
            *takers->has_acted[i] |= edit_unit(forge, edit, unit);
            if (subject.is_placed && takers->has_acted[i] == &forge->upgrade_has_acted) {
                subject.members = edit_member_count(edit, subject.card, subject.members);
            }
        }
        keep(takers, &kept, i);
    }
    takers->count = kept;
    edits_settle(unit);
    ride(forge, takers, RIDER_HIT, &unit->on_attack, index);
    ride(forge, takers, RIDER_KILL, &unit->on_kill, index);
    ride(forge, takers, RIDER_DEATH, &unit->on_death, index);
    ride(forge, takers, RIDER_TIMER, &unit->on_timer, index);
    if (unit->tower == TOWER_NONE) {
        ride(forge, takers, RIDER_DEPLOY, &unit->on_deploy, index);
    }
}

// Riders bring more units, which join the end of the queue.
static void change_new_units(Forge *forge) {
    Takers takers;
    while (forge->next_unit < forge->draft->unit_count && !forge->is_full) {
        change_unit(forge, forge->next_unit++, &takers);
    }
}

static void keep_takers_of(const LayerSubject *subject, Takers *takers) {
    int32_t kept = 0;
    for (int32_t i = 0; i < takers->count; i++) {
        if (selector_takes(&takers->layers[i]->selector, subject)) {
            keep(takers, &kept, i);
        }
    }
    takers->count = kept;
}

// A card goes with its own unit, or it could pay the price of a layer that passed the unit by.
static void find_card_takers(Forge *forge, int32_t index, Takers *takers) {
    if (forge->draft->cards[index].unit == forge->next_unit) {
        change_unit(forge, forge->next_unit++, takers);
        return;
    }
    const LayerSubject subject = subject_of_card(forge->library, forge->card_models[index]);
    list_layers(forge, index, takers);
    keep_takers_of(&subject, takers);
}

// Last of a card's changes, so that a spell which is cast again has all the others.
static void ride_on_play(Forge *forge, const Takers *takers, Card *card) {
    Riders riders;
    riders.count = 0;
    for (int32_t i = 0; i < takers->count; i++) {
        const Layer *layer = takers->layers[i];
        const int32_t rider = forge_rider(forge, layer->riders[RIDER_PLAY]);
        if (rider != NONE && !forge->is_full && (layer->recast == 0 || card->on_cast != NONE)) {
            riders.effects[riders.count++] =
                layer->recast > 0 ? rider_with_recast(forge, rider, card, layer->recast) : rider;
            *takers->has_acted[i] = true;
        }
    }
    riders_attach(forge, &card->on_play, &riders, false);
}

void changes_to_card(Forge *forge, int32_t index) {
    if (forge->is_full) {
        return;
    }
    Card *card = &forge->draft->cards[index];
    Takers takers;
    find_card_takers(forge, index, &takers);
    change_new_units(forge);
    for (int32_t i = 0; i < takers.count && !forge->is_full; i++) {
        const Layer *layer = takers.layers[i];
        for (const Edit *edit = layer->edits; edit < layer->edits + layer->edit_count; edit++) {
            *takers.has_acted[i] |= edit_card(forge, edit, card);
        }
    }
    // An echo never comes down as itself.
    takers.count = card->echoes ? 0 : takers.count;
    if (card->unit == NONE) {
        ride(forge, &takers, RIDER_HIT, &card->on_cast, NONE);
        ride(forge, &takers, RIDER_KILL, &card->on_kill, NONE);
    } else if (card_is_champion(card)) {
        ride(forge, &takers, RIDER_ABILITY, &card->on_ability, NONE);
    }
    ride_on_play(forge, &takers, card);
    change_new_units(forge);
}

static void add_timer(Forge *forge, const Layer *layer, SideTerms *terms, bool *has_acted) {
    if (layer->timer > 0 && terms->timer_count == MAX_SIDE_TIMERS) {
        forge->left_out++;
    } else if (layer->timer > 0) {
        terms->timers[terms->timer_count++] =
            (SideTimer){layer->timer, forge_rider(forge, layer->riders[RIDER_TIMER])};
        *has_acted = true;
    }
}

void changes_to_side(Forge *forge, SideTerms *terms) {
    Takers takers;
    list_layers(forge, NONE, &takers);
    keep_takers_of(&(LayerSubject){.library = forge->library}, &takers);
    for (int32_t i = 0; i < takers.count; i++) {
        const Layer *layer = takers.layers[i];
        for (const Edit *edit = layer->edits; edit < layer->edits + layer->edit_count; edit++) {
            *takers.has_acted[i] |= edit_side(edit, terms);
        }
        add_timer(forge, layer, terms, takers.has_acted[i]);
    }
    ride(forge, &takers, RIDER_START, &terms->on_start, NONE);
    ride(forge, &takers, RIDER_ENEMY_DEATH, &terms->on_enemy_death, NONE);
    change_new_units(forge);
}
