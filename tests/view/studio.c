#include "view/studio.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "gfx/canvas_rig.h"
#include "support/shipped.h"
#include "support/testing.h"

static const char props[] = "[unit post]\nhealth = 1000\nspeed = 0\ndeploy_time = 1\n"
                            "[card post]\ncost = 1\nunit = post\n"
                            "[unit kite]\nhealth = 1000\nspeed = 0\nbody = air\n"
                            "[card kite]\ncost = 1\nunit = kite\n"
                            "[card pebble]\ncost = 1\non_cast = area radius=0.2 | damage 100\n";

Studio *studio_open(const char *mode, const char *extra_rules) {
    Studio *studio = calloc(1, sizeof *studio);
    assert_non_null(studio);
    Text rules = {0};
    text_format(&rules, "%s%s", props, extra_rules);
    studio->rules = shipped_rules_with(text_string(&rules));
    text_free(&rules);
    Faults faults = {0};
    studio->art = art_load((DataSource){0}, studio->rules, &faults);
    assert_non_null(studio->art);
    studio->view = view_create(studio->rules, studio->art);
    studio->fonts = fonts_open(NULL);
    assert_non_null(studio->fonts);
    studio->composer = composer_create(fonts_source(studio->fonts));
    studio_deal(studio, mode, NULL, 1);
    return studio;
}

void studio_close(Studio *studio) {
    composer_destroy(studio->composer);
    fonts_close(studio->fonts);
    view_destroy(studio->view);
    art_free(studio->art);
    free(studio->rules);
    free(studio);
}

void studio_deal(Studio *studio, const char *mode, const char *arena, uint64_t seed) {
    const DealRequest request = {
        .mode = rules_find_mode(studio->rules, mode), .arena = arena, .seed = seed, .cheats = true};
    SimSetup setup;
    assert_true(deck_deal(studio->rules, &request, &setup, NULL));
    sim_start(studio->rules, &setup, &studio->state);
    view_reset(studio->view, &studio->state);
    studio->scene = scene_make(layout_make(LAYOUT_SOLO, studio->rules, &studio->state, SIDE_BLUE));
    studio->scene.quiet = true;
}

void studio_put(Studio *studio, Side side, const char *card, int32_t x, int32_t y) {
    const Command put = {.kind = COMMAND_PUT,
                         .seat = (int32_t)side,
                         .put = {rules_find_card(studio->rules, card), {x, y}}};
    assert_int_not_equal(put.put.card, NONE);
    assert_true(command_list_add(&studio->commands, put));
}

void studio_step(Studio *studio, Ticks ticks) {
    for (Ticks i = 0; i < ticks; i++) {
        sim_step(studio->rules, &studio->state, &studio->commands, &studio->events);
        studio->commands.count = 0;
        view_observe(studio->view, &studio->state, &studio->events);
    }
}

Unit *studio_newest(Studio *studio, Side side) {
    Army *army = &studio->state.armies[side];
    return &army->units[army->unit_count - 1];
}

void studio_draw(Studio *studio) {
    canvas_clear(&studio->canvas, THEME_BACKGROUND);
    view_draw(studio->view, &studio->state, &studio->scene, &studio->canvas);
}

void studio_paint(Studio *studio) {
    studio_draw(studio);
    studio->frame = composer_compose(studio->composer, &studio->canvas, STUDIO_CELL);
}

Box studio_cell(const Studio *studio, int32_t x, int32_t y) {
    return layout_cells_box(&studio->scene.layout, (CellRect){x, y, 1, 1});
}

typedef struct {
    int32_t matches, pixels, luma;
    uint64_t hash;
} Survey;

static Survey survey(const Studio *studio, Box box, Colour colour) {
    const int32_t dots = DOTS / STUDIO_CELL;
    Survey found = {0};
    for (int32_t y = box.y / dots; y < (box.y + box.height) / dots; y++) {
        for (int32_t x = box.x / dots; x < (box.x + box.width) / dots; x++) {
            const Colour pixel = studio->frame->pixels[y * studio->frame->width + x];
            found.matches += pixel == colour ? 1 : 0;
            found.pixels++;
            found.luma += colour_luma(pixel);
            found.hash = hash_mix(found.hash, pixel);
        }
    }
    return found;
}

int32_t studio_count(const Studio *studio, Box box, Colour colour) {
    return survey(studio, box, colour).matches;
}

int32_t studio_brightness(const Studio *studio, Box box) {
    const Survey found = survey(studio, box, COLOUR_NONE);
    return found.luma / max_i32(found.pixels, 1);
}

uint64_t studio_hash(const Studio *studio, Box box) {
    return survey(studio, box, COLOUR_NONE).hash;
}

const Mark *studio_find(const Studio *studio, Box box, uint32_t glyph) {
    for (int32_t i = studio->canvas.count - 1; i >= 0; i--) {
        const Mark *mark = &studio->canvas.marks[i];
        if (mark->kind == MARK_SQUARE && mark->character == glyph &&
            box_contains(box, box_centre(mark->box))) {
            return mark;
        }
    }
    return NULL;
}

bool studio_writes(Studio *studio, const char *words) {
    char line[MAX_MARKS + 1];
    int32_t length = 0;
    studio_draw(studio);
    for (int32_t i = 0; i < studio->canvas.count; i++) {
        const Mark *mark = &studio->canvas.marks[i];
        if (mark->kind == MARK_TEXT && mark->character > ' ' && mark->character < 0x7F) {
            line[length++] = (char)mark->character;
        }
    }
    line[length] = '\0';
    return strstr(line, words) != NULL;
}
