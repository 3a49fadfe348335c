// What each relic and upgrade does for each card, found by making its changes.
#include <stdlib.h>

#include "forge.h"

typedef struct {
    Forge forge;
    Rules draft;
} Bench;

static void set_up(Bench *bench, const Workshop *workshop, const Layer *layer) {
    Forge *forge = &bench->forge;
    forge_begin(forge, &workshop->library, &bench->draft);
    forge_begin_side(forge);
    for (int32_t i = 0; layer != NULL && i <= layer->companion_count; i++) {
        const Layer *each = i == 0 ? layer : &workshop->plain[layer->companions[i - 1]];
        if (!each->is_against) {
            forge->layers[forge->layer_count++] = each;
        }
    }
}

static bool any_has_acted(const Forge *forge) {
    bool any = false;
    for (int32_t i = 0; i < forge->layer_count; i++) {
        any |= forge->has_acted[i];
    }
    return any;
}

static void study_relic(Bench *bench, const Workshop *workshop, RelicWork *relic) {
    const Rules *library = &workshop->library;
    const Arena *arena = &library->arenas[library->modes[0].arenas[0]];
    Forge *forge = &bench->forge;
    SideTerms terms = side_terms_plain();
    set_up(bench, workshop, &relic->layer);
    for (int32_t i = 0; i < arena->tower_count; i++) {
        forge_tower(forge, arena->towers[i].unit);
    }
    changes_to_side(forge, &terms);
    relic->helps_any_deck = relic->layer.is_against || forge->has_acted[0];
    for (int32_t card = 0; card < library->card_count; card++) {
        for (int32_t upgraded = 0; upgraded <= 1; upgraded++) {
            set_up(bench, workshop, &relic->layer);
            const int32_t copy = forge_card(forge, card);
            if (upgraded == 1 && workshop->upgrade_of[card] != NONE) {
                forge_upgrade(forge, workshop, copy,
                              &workshop->upgrades[workshop->upgrade_of[card]]);
            }
            changes_to_card(forge, copy);
            relic->helps[card][upgraded] = forge->has_acted[0];
            relic->changes[card][upgraded] = any_has_acted(forge);
        }
    }
}

// One that names the card comes before the general ones, and a later one of those before an
// earlier, so that a mod can replace it.
static int32_t choose_upgrade(Bench *bench, const RelicBook *book, int32_t card) {
    const Workshop *workshop = book->workshop;
    const LayerSubject subject = subject_of_card(&workshop->library, card);
    for (int32_t turn = 0; turn < 2 * book->upgrade_count; turn++) {
        const bool by_name = turn < book->upgrade_count;
        const int32_t index = by_name ? book->upgrade_count - 1 - turn : turn - book->upgrade_count;
        const Layer *layer = &workshop->upgrades[index];
        if (selector_names_cards(&layer->selector) != by_name ||
            !selector_takes(&layer->selector, &subject)) {
            continue;
        }
        Forge *forge = &bench->forge;
        set_up(bench, workshop, NULL);
        const int32_t copy = forge_card(forge, card);
        forge_upgrade(forge, workshop, copy, layer);
        changes_to_card(forge, copy);
        if (forge->upgrade_has_acted) {
            return index;
        }
    }
    return NONE;
}

bool workshop_study(const RelicBook *book, Workshop *workshop) {
    Bench *bench = malloc(sizeof *bench);
    if (bench == NULL) {
        return false;
    }
    for (int32_t card = 0; card < workshop->library.card_count; card++) {
        workshop->upgrade_of[card] = choose_upgrade(bench, book, card);
    }
    for (int32_t i = 0; i < book->relic_count; i++) {
        study_relic(bench, workshop, &workshop->relics[i]);
    }
    free(bench);
    return true;
}
