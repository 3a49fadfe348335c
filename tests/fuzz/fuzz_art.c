// A file of data/art/. Whatever loads must draw, on cards and in a battle.
//
// Must reach: art_read_glyphs art_read_ground art_read_part view_draw
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "gfx/canvas_rig.h"
#include "support/shipped.h"
#include "view/card_face.h"
#include "view/view.h"

static void draw_battle(const Rules *rules, const Art *art, Canvas *canvas) {
    static const char *const cards[] = {"knight", "dragon", "fireball", "archers"};
    static SimState state;
    static EventList events;
    SimSetup setup;
    View *view = view_create(rules, art);
    const DealRequest request = {.mode = rules_find_mode(rules, "royale"), .cheats = true};
    if (view == NULL || !deck_deal(rules, &request, &setup, NULL)) {
        abort();
    }
    CommandList commands = {0};
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        command_list_add(&commands,
                         (Command){.kind = COMMAND_PUT,
                                   .seat = i % 2,
                                   .put = {rules_find_card(rules, cards[i]), {10 + i, 18}}});
    }
    command_list_add(&commands, (Command){.kind = COMMAND_EMOTE});
    sim_start(rules, &setup, &state);
    view_reset(view, &state);
    Scene scene = scene_make(layout_make(LAYOUT_SOLO, rules, &state, SIDE_BLUE));
    scene.players[SIDE_BLUE].emote_menu = true;
    for (Ticks tick = 0; tick < 60; tick++) {
        sim_step(rules, &state, tick == 0 ? &commands : NULL, &events);
        view_observe(view, &state, &events);
        if (tick % 8 == 7) {
            canvas_clear(canvas, THEME_BACKGROUND);
            view_draw(view, &state, &scene, canvas);
        }
    }
    view_destroy(view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Canvas canvas;
    const Rules *rules = shipped_rules();
    Faults faults = {0};
    Ini ini = {0};
    ini_parse(&ini, "fuzz.ini", data, size, &faults);
    Art *art = art_from_ini(&ini, rules, &faults);
    ini_free(&ini);
    if (art == NULL && faults.count == 0) {
        abort();
    }
    if (art != NULL && art->card_count + art->unit_count + art->effect_count + art->arena_count +
                               art->emote_count >
                           0) {
        for (int32_t card = 0; card < rules->card_count; card++) {
            canvas_clear(&canvas, THEME_BACKGROUND);
            card_draw_face(&canvas, box_cells(0, 0, 5, 1 + card % 4), rules, art, card,
                           (CardLook){0});
        }
        draw_battle(rules, art, &canvas);
    }
    art_free(art);
    return 0;
}
