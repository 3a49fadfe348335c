// blind_reading FOLDER KEY SEED: pictures of busy fights between bots, for a reader who has seen
// only the sheet of units and signs. Writes them to FOLDER as PPM files, and the answers to KEY.
// scripts/blind-reading runs it and scores the reader.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app_rig.h"
#include "app/openers.h"
#include "gfx/canvas_rig.h"
#include "support/picture_file.h"
#include "support/shipped.h"
#include "view/studio.h"

enum {
    FRAMES = 20,
    FEWEST_TROOPS = 8,
    MOST_TROOPS = 16,
    FEWEST_FIGHTING = 3,
    SHEET_COLUMNS = 4,
    SHEET_ROWS = 12,
};

static bool save(Studio *studio, const Canvas *canvas, int32_t cell, const char *folder,
                 const char *name, int32_t number) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s-%02d.ppm", folder, name, (int)number);
    return picture_file_write(composer_compose(studio->composer, canvas, cell), path);
}

// Enough troops, and on each side some that are attacking or hurt.
static bool is_busy(const Rules *rules, const SimState *state) {
    int32_t troops = 0;
    int32_t fighting[SIDE_COUNT] = {0};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            const Unit *unit = &state->armies[side].units[i];
            const UnitKind *kind = &rules->units[unit->kind];
            troops += kind->body != BODY_BUILDING;
            fighting[side] += kind->body != BODY_BUILDING &&
                              (unit->activity == ACTIVITY_ATTACKING || unit->health < kind->health);
        }
    }
    return troops >= FEWEST_TROOPS && troops <= MOST_TROOPS &&
           min_i32(fighting[SIDE_BLUE], fighting[SIDE_RED]) >= FEWEST_FIGHTING;
}

// Stops at the first whole second at which the fight is busy. False if the match has none.
static bool play_until_busy(Studio *studio, uint64_t seed) {
    const int32_t mode = rules_find_mode(studio->rules, "royale");
    studio_deal(studio, "royale", studio->rules->arenas[mode_menu_arena(studio->rules, mode)].id,
                seed);
    Bot *bots[SIDE_COUNT] = {bot_create(studio->rules, BOT_NORMAL, 0, seed),
                             bot_create(studio->rules, BOT_NORMAL, 1, seed)};
    static History unread; // `normal` counts no cards
    bool busy = false;
    while (!busy && studio->state.phase != PHASE_OVER) {
        for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
            Command command;
            if (bot_think(bots[seat], &studio->state, &unread, 0, &command)) {
                command_list_add(&studio->commands, command);
            }
        }
        studio_step(studio, 1);
        busy = studio->state.tick % TICKS_PER_SECOND == 0 && is_busy(studio->rules, &studio->state);
    }
    bot_destroy(bots[SIDE_BLUE]);
    bot_destroy(bots[SIDE_RED]);
    return busy;
}

// A card may field another card's troop under an id of its own: the same figures and glyph.
static int32_t first_alike(const Studio *studio, int32_t kind) {
    const UnitKind *units = studio->rules->units;
    const UnitArt *art = art_find_unit(studio->art, units[kind].id);
    for (int32_t i = 0; i < kind && art != NULL; i++) {
        const UnitArt *other = art_find_unit(studio->art, units[i].id);
        if (other != NULL && other->glyph.items[0] == art->glyph.items[0] &&
            units[i].health == units[kind].health && units[i].speed == units[kind].speed &&
            units[i].range == units[kind].range) {
            return i;
        }
    }
    return kind;
}

// A troop that is tunnelling is shown to nobody, and so is not asked for.
static void write_key(const Studio *studio, FILE *key, int32_t frame) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < studio->state.armies[side].unit_count; i++) {
            const Unit *unit = &studio->state.armies[side].units[i];
            const UnitKind *kind = &studio->rules->units[first_alike(studio, unit->kind)];
            const Point at = layout_to_screen(
                &studio->scene.layout,
                arena_to_world(&studio->rules->arenas[studio->state.arena], side, unit->position));
            if (kind->tower == TOWER_NONE && unit->activity != ACTIVITY_BURROWING) {
                fprintf(key, "%d %.1f %.1f %s %s %s %.1f\n", (int)frame, (double)at.x / DOTS,
                        (double)at.y / DOTS, kind->id, side_name(side),
                        kind->body == BODY_AIR ? "air" : "ground",
                        100.0 * unit->health / unit_full_health(unit, kind));
            }
        }
    }
}

// Alone on the field, as its first tick leaves it but ready to act.
static void draw_specimen(Studio *studio, int32_t kind, Box box) {
    const int32_t post = rules_find_card(studio->rules, "post");
    const int32_t own = studio->rules->cards[post].unit;
    studio->rules->cards[post].unit = kind;
    studio_deal(studio, "royale", NULL, 1);
    studio_put(studio, SIDE_BLUE, "post", 13, 20);
    studio_step(studio, 1);
    studio->rules->cards[post].unit = own;
    Unit *unit = studio_newest(studio, SIDE_BLUE);
    unit->activity = ACTIVITY_IDLE;
    unit->cover = COVER_NONE;
    unit->health = studio->rules->units[kind].health;
    unit->position = (Vec){0, 4 * CELL};
    view_reset(studio->view, &studio->state);
    const Arena *arena = &studio->rules->arenas[studio->state.arena];
    const Scene scene = scene_make(layout_window(studio->rules, &studio->state, box,
                                                 arena_to_world(arena, SIDE_BLUE, unit->position)));
    view_draw(studio->view, &studio->state, &scene, &studio->canvas);
}

static bool is_in_royale(const Rules *rules, int32_t kind) {
    const char *set = rules->modes[rules_find_mode(rules, "royale")].set;
    for (int32_t i = 0; i < rules->card_count; i++) {
        if (rules->cards[i].unit == kind) {
            return strcmp(rules->cards[i].set, set) == 0;
        }
    }
    return rules->units[kind].tower == TOWER_NONE;
}

static bool write_sheet(Studio *studio, const char *folder) {
    const int32_t page = SHEET_COLUMNS * SHEET_ROWS;
    int32_t shown = 0;
    bool saved = true;
    for (int32_t kind = 0; kind < shipped_rules()->unit_count; kind++) {
        if (!is_in_royale(shipped_rules(), kind) || first_alike(studio, kind) != kind) {
            continue;
        }
        if (shown % page == 0) {
            canvas_clear(&studio->canvas, THEME_BACKGROUND);
        }
        const Box box =
            box_cells(shown % SHEET_COLUMNS * 7, shown % page / SHEET_COLUMNS * 3, 7, 3);
        draw_specimen(studio, kind, (Box){box.x, box.y, 5 * DOTS / 2, 9 * DOTS / 4});
        canvas_text_at(&studio->canvas, (Point){box.x, box.y + 9 * DOTS / 4}, ALIGN_LEFT,
                       3 * DOTS / 4, THEME_TEXT, studio->rules->units[kind].id);
        saved = saved && save(studio, &studio->canvas, STUDIO_CELL, folder, "sheet", shown / page);
        shown++;
    }
    Rig rig = rig_open();
    help_open(rig.app);
    rig_run_ms(&rig, 1000);
    rig_click_text(&rig, "Signs");
    rig_run_ms(&rig, 1000);
    saved = saved && save(studio, app_draw(rig.app), STUDIO_CELL, folder, "sheet", 99);
    rig_close(&rig);
    return saved;
}

int main(int argc, char **argv) {
    FILE *key = argc == 4 ? fopen(argv[2], "w") : NULL;
    if (key == NULL) {
        fprintf(stderr, "usage: blind_reading FOLDER KEY SEED, where KEY can be written\n");
        return EXIT_FAILURE;
    }
    Studio *studio = studio_open("royale", "");
    uint64_t seed = strtoull(argv[3], NULL, 10) * 1000;
    bool saved = write_sheet(studio, argv[1]);
    for (int32_t i = shipped_rules()->card_count; i < studio->rules->card_count; i++) {
        studio->rules->cards[i].set[0] = '\0'; // the studio's props are not dealt
    }
    for (int32_t frame = 1; frame <= FRAMES && saved; seed++) {
        if (play_until_busy(studio, seed)) {
            studio_draw(studio);
            saved = save(studio, &studio->canvas, frame % 2 == 0 ? 16 : STUDIO_CELL, argv[1],
                         "frame", frame);
            write_key(studio, key, frame++);
        }
    }
    studio_close(studio);
    if (fclose(key) != 0 || !saved) {
        fprintf(stderr, "cannot write to %s or %s\n", argv[1], argv[2]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
