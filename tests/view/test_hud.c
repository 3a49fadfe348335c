// Layouts, hands, aiming, banners and emotes.
#include <string.h>

#include "base/text.h"
#include "gfx/canvas_rig.h"
#include "support/testing.h"
#include "view/card_face.h"
#include "view/studio.h"

static bool shows(Studio *studio, const char *text) {
    studio_draw(studio);
    return canvas_shows(&studio->canvas, text);
}

// Banners are in square glyphs, which the dump spreads out.
static bool headlines(Studio *studio, const char *text) {
    char spelt[256] = "";
    size_t length = 0;
    studio_draw(studio);
    for (int32_t i = 0; i < studio->canvas.count && length < sizeof spelt - 1; i++) {
        const Mark *mark = &studio->canvas.marks[i];
        if (mark->kind == MARK_SQUARE && mark->box.width > DOTS && mark->character < 128) {
            spelt[length++] = (char)mark->character;
        }
    }
    return strstr(spelt, text) != NULL;
}

static int32_t hand_card(const Studio *studio, Side side, int32_t slot) {
    const Seat *seat = &studio->state.seats[side];
    return seat->deck[seat->order[slot]];
}

static void check_cells(const Layout *layout) {
    for (int32_t i = 0; i < layout->columns * layout->rows; i++) {
        const Cell cell =
            layout_world_cell(layout, (Point){i % layout->columns, i / layout->columns});
        const Box box = layout_cells_box(layout, (CellRect){cell.x, cell.y, 1, 1});
        Cell found;
        assert_true(layout_to_cell(layout, (Point){box.x, box.y}, &found));
        assert_memory_equal(&found, &cell, sizeof cell);
        assert_true(layout_to_cell(
            layout, (Point){box.x + layout->cell - 1, box.y + layout->cell - 1}, &found));
        assert_memory_equal(&found, &cell, sizeof cell);
    }
    Cell outside;
    assert_false(layout_to_cell(layout, (Point){layout->arena.x - 1, layout->arena.y}, &outside));
}

static void check_slots(const Layout *layout, int32_t seat) {
    for (int32_t slot = 0; slot < MAX_HAND; slot++) {
        const Box box = layout->slots[seat][slot];
        int32_t owner = NONE;
        int32_t found = NONE;
        if (!box_is_empty(box)) {
            assert_true(layout_slot_at(layout, box_centre(box), &owner, &found));
            assert_true(owner == seat && found == slot);
            assert_true(box_is_empty(box_overlap(box, layout->field)));
            assert_true(
                box_contains(box_screen(), (Point){box.x + box.width - 1, box.y + box.height - 1}));
        }
    }
    for (int32_t emote = 0; emote < MAX_ART_EMOTES; emote++) {
        const Point centre = box_centre(layout_emote_box(layout, seat, emote));
        assert_int_equal(layout_emote_at(layout, seat, MAX_ART_EMOTES, centre), emote);
    }
}

TEST(whatever_is_drawn_is_found_by_a_click_in_every_layout) {
    Studio *studio = studio_open("royale", "");
    for (int32_t mode = 0; mode < studio->rules->mode_count; mode++) {
        studio_deal(studio, studio->rules->modes[mode].id, NULL, 1);
        for (int32_t i = 0; i < 2 * LAYOUT_WINDOW; i++) {
            studio->scene.layout =
                layout_make((LayoutKind)(i / 2), studio->rules, &studio->state, (Side)(i % 2));
            check_cells(&studio->scene.layout);
            for (int32_t seat = 0; seat < studio->state.seat_count; seat++) {
                check_slots(&studio->scene.layout, seat);
            }
            assert_true(shows(studio, "Blue") && shows(studio, "Red"));
        }
    }
    studio_close(studio);
}

// Of open grass, with a headquarters in a corner.
static void add_arena(Text *rules, const char *forward, int32_t width, int32_t height) {
    const bool up = strcmp(forward, "up") == 0;
    text_format(rules, "[arena plot]\nforward = %s\nhome = 0 %d 3 3\ntower = hq 0 %d\n", forward,
                up ? (int)height - 3 : 0, up ? (int)height - 2 : 0);
    for (int32_t y = 0; y < height; y++) {
        text_format(rules, "row = %.*s\n", (int)width, "............................");
    }
    text_add(rules, "[mode fixed]\nlike = advance\narenas = plot\n"
                    "[mode cycling]\nlike = royale\narenas = plot\n");
}

TEST(a_mods_arena_of_any_shape_fits_its_field_and_is_found_by_a_click) {
    static const struct {
        const char *forward;
        int32_t width, height;
        int32_t cell; // in a replay
    } arenas[] = {{"up", 8, 8, 3 * DOTS},
                  {"up", 15, 20, 3 * DOTS / 2},
                  {"right", 20, 11, 3 * DOTS / 2},
                  {"right", 9, 20, 3 * DOTS / 2},
                  {"right", 28, 30, DOTS}};
    for (int32_t i = 0; i < COUNT_OF(arenas); i++) {
        Text rules = {0};
        add_arena(&rules, arenas[i].forward, arenas[i].width, arenas[i].height);
        Studio *studio = studio_open(i % 2 == 0 ? "fixed" : "cycling", text_string(&rules));
        for (int32_t kind = 0; kind < 2 * LAYOUT_WINDOW; kind++) {
            const Layout layout = layout_make((LayoutKind)(kind / 2), studio->rules, &studio->state,
                                              (Side)(kind % 2));
            const Box shown = box_overlap(layout.arena, layout.field);
            assert_memory_equal(&shown, &layout.arena, sizeof shown);
            assert_true(layout.kind != LAYOUT_REPLAY || layout.cell == arenas[i].cell);
            check_cells(&layout);
            check_slots(&layout, layout.near);
            studio->scene.layout = layout;
            assert_true(shows(studio, "Blue"));
        }
        studio_close(studio);
        text_free(&rules);
    }
}

TEST(the_guest_is_at_the_bottom_and_its_arrow_keys_follow_the_screen) {
    Studio *studio = studio_open("royale", "");
    const Layout layout = layout_make(LAYOUT_SOLO, studio->rules, &studio->state, SIDE_RED);
    Cell cell;
    assert_true(layout_to_cell(&layout, box_centre(box_cells(0, 30, 1, 1)), &cell));
    assert_true(cell.x == 27 && cell.y == 0);
    cell = layout_step(&layout, cell, 1, 1);
    assert_true(cell.x == 26 && cell.y == 0);
    studio_close(studio);
}

static int32_t percent_of_screen(Box box) {
    return box.width * box.height / (CANVAS_WIDTH * CANVAS_HEIGHT / 100);
}

TEST(advance_fills_three_quarters_of_a_players_window_and_half_of_a_watchers) {
    Studio *studio = studio_open("advance", "");
    for (LayoutKind kind = LAYOUT_SOLO; kind <= LAYOUT_BARE; kind++) {
        const Layout layout = layout_make(kind, studio->rules, &studio->state, SIDE_BLUE);
        assert_int_equal(percent_of_screen(layout.arena), kind <= LAYOUT_HOTSEAT ? 76 : 51);
        assert_int_equal(percent_of_screen(box_overlap(layout.arena, layout.field)),
                         percent_of_screen(layout.arena));
    }
    studio_close(studio);
}

TEST(in_advance_each_player_has_headquarters_cards_and_cursor_at_their_own_end) {
    Studio *studio = studio_open("advance", "");
    for (int32_t i = 0; i < 4; i++) {
        const Side near = (Side)(i / 2);
        const Side side = (Side)(i % 2);
        const Layout layout = layout_make(LAYOUT_HOTSEAT, studio->rules, &studio->state, near);
        const Cell home = layout_home_cell(&layout, side);
        const Vec base = arena_to_world(&studio->rules->arenas[studio->state.arena], side,
                                        studio->state.armies[side].units[0].position);
        assert_int_equal(layout_to_screen(&layout, base).y > CANVAS_HEIGHT / 2, side == near);
        for (int32_t slot = 0; slot < 5; slot++) {
            assert_false(box_is_empty(layout.slots[side][slot]));
            assert_int_equal(layout.slots[side][slot].y >= CANVAS_HEIGHT / 2, side == near);
        }
        assert_int_equal(sim_check_cell(studio->rules, &studio->state, side,
                                        hand_card(studio, side, 1), home, false),
                         REFUSAL_NONE);
        const Box from = layout_cells_box(&layout, (CellRect){home.x, home.y, 1, 1});
        const Cell next = layout_step(&layout, home, 1, -2);
        const Box to = layout_cells_box(&layout, (CellRect){next.x, next.y, 1, 1});
        assert_true(to.x == from.x + layout.cell && to.y == from.y - 2 * layout.cell);
    }
    studio_close(studio);
}

TEST(an_enlarged_arena_draws_a_troop_on_the_cell_that_a_click_finds) {
    Studio *studio = studio_open("advance", "[card stake]\nlike = post\nset = advance\n");
    studio_put(studio, SIDE_BLUE, "stake", 7, 2);
    studio_step(studio, 2 * TICKS_PER_SECOND);
    for (int32_t i = 0; i < 2 * LAYOUT_WINDOW; i++) {
        studio->scene.layout =
            layout_make((LayoutKind)(i / 2), studio->rules, &studio->state, (Side)(i % 2));
        studio_draw(studio);
        const Mark *post = studio_find(studio, studio_cell(studio, 7, 2), 'P');
        assert_true(post != NULL && post->box.width == studio->scene.layout.cell);
    }
    studio_close(studio);
}

TEST(a_card_is_greyed_when_the_elixir_is_lacking_or_promised) {
    Studio *studio = studio_open("royale", "");
    const Box slot = studio->scene.layout.slots[SIDE_BLUE][0];
    studio->state.seats[SIDE_BLUE].elixir =
        studio->rules->cards[hand_card(studio, SIDE_BLUE, 0)].cost * ELIXIR;
    studio_paint(studio);
    assert_true(studio_count(studio, slot, THEME_TEXT) > 0);
    studio->scene.players[SIDE_BLUE].reserved = 1;
    studio_paint(studio);
    assert_int_equal(studio_count(studio, slot, THEME_TEXT), 0);
    studio_close(studio);
}

static uint64_t screen_hash(Studio *studio) {
    studio_paint(studio);
    return studio_hash(studio, box_screen());
}

TEST(a_hidden_hand_and_bar_leave_no_trace_on_the_screen) {
    Studio *studio = studio_open("royale", "");
    for (LayoutKind kind = LAYOUT_SOLO; kind <= LAYOUT_BARE; kind++) {
        studio_deal(studio, "royale", NULL, 1);
        studio->scene.layout = layout_make(kind, studio->rules, &studio->state, SIDE_BLUE);
        const uint64_t before = screen_hash(studio);
        Seat *red = &studio->state.seats[SIDE_RED];
        red->elixir = 0;
        red->deck[red->order[0]] = rules_find_card(studio->rules, "post");
        assert_int_equal(screen_hash(studio) != before,
                         kind == LAYOUT_HOTSEAT || kind == LAYOUT_REPLAY);
    }
    studio_close(studio);
}

TEST(a_card_that_the_opponent_played_is_remembered_even_after_a_seek) {
    Studio *studio = studio_open("royale", "");
    Seat *red = &studio->state.seats[SIDE_RED];
    red->deck[red->order[0]] = rules_find_card(studio->rules, "pebble");
    const Box strip = box_cells(0, 31, 22, 1);
    studio_draw(studio);
    assert_null(studio_find(studio, strip, 'P'));
    command_list_add(&studio->commands,
                     (Command){.kind = COMMAND_PLAY, .seat = 1, .play = {red->order[0], {3, 3}}});
    studio_step(studio, 30);
    studio_draw(studio);
    assert_non_null(studio_find(studio, strip, 'P'));
    studio_close(studio);
}

TEST(every_cell_of_a_held_card_is_white_when_legal_and_red_with_a_reason_when_not) {
    Studio *studio =
        studio_open("royale", "[card pair]\ncost = 1\nunit = post\nformation = -1 0, 1 0\n");
    Aim *aim = &studio->scene.players[SIDE_BLUE].aim;
    studio_paint(studio);
    const uint64_t own_half = studio_hash(studio, studio_cell(studio, 1, 20));
    const uint64_t far_half = studio_hash(studio, studio_cell(studio, 1, 10));
    *aim =
        (Aim){.card = rules_find_card(studio->rules, "pair"), .pointing = true, .cell = {13, 20}};
    studio_paint(studio);
    assert_int_equal(studio_hash(studio, studio_cell(studio, 1, 20)), own_half);
    assert_int_not_equal(studio_hash(studio, studio_cell(studio, 1, 10)), far_half);
    for (int32_t x = 12; x <= 14; x++) {
        assert_int_equal(studio_count(studio, studio_cell(studio, x, 20), COLOUR_WHITE) > 0,
                         x != 13);
    }
    aim->cell.y = 10;
    aim->refusal = REFUSAL_NOT_YOUR_SIDE;
    studio_paint(studio);
    for (int32_t x = 12; x <= 14; x++) {
        assert_int_equal(studio_count(studio, studio_cell(studio, x, 10), THEME_BAD) > 0, x != 13);
    }
    assert_true(shows(studio, refusal_text(REFUSAL_NOT_YOUR_SIDE)));
    studio_close(studio);
}

TEST(a_refusal_stays_on_the_screen_and_uses_the_word_of_the_mode) {
    Studio *studio = studio_open("advance", "");
    studio->scene.players[SIDE_BLUE].aim =
        (Aim){.card = hand_card(studio, SIDE_BLUE, 0), .pointing = true, .refusal = REFUSAL_ELIXIR};
    assert_true(shows(studio, "not enough mana"));
    studio_close(studio);
}

TEST(banners_announce_the_start_the_rate_and_overtime) {
    Studio *studio =
        studio_open("quick", "[mode quick]\nlike = royale\nelixir = 0 2.8, 4 1.4\ntime = 20\n");
    studio->scene.quiet = false;
    studio->scene.countdown_ms = 2400;
    assert_true(headlines(studio, "3"));
    studio->scene.countdown_ms = 0;
    studio_step(studio, 15);
    assert_true(headlines(studio, "BATTLE!"));
    studio_step(studio, 4 * TICKS_PER_SECOND);
    assert_true(headlines(studio, "DOUBLEELIXIR") && shows(studio, "x2") && shows(studio, "0:16"));
    studio_step(studio, 8 * TICKS_PER_SECOND);
    assert_true(headlines(studio, "8"));
    studio_step(studio, 8 * TICKS_PER_SECOND);
    assert_true(headlines(studio, "OVERTIME"));
    studio_step(studio, 3 * TICKS_PER_SECOND);
    assert_true(!headlines(studio, "OVERTIME") && shows(studio, "Next tower wins"));
    studio_close(studio);
}

TEST(an_emote_shows_for_a_while_unless_its_sender_is_muted) {
    Studio *studio = studio_open("royale", "");
    const char *words = studio->art->emotes[1].says;
    studio->scene.quiet = false;
    command_list_add(&studio->commands, (Command){.kind = COMMAND_EMOTE, .seat = 1, .emote = 1});
    command_list_add(&studio->commands,
                     (Command){.kind = COMMAND_EMOTE, .seat = 0, .emote = MAX_EMOTES - 1});
    studio_step(studio, 15);
    assert_true(shows(studio, words));
    studio->scene.players[SIDE_RED].muted = true;
    assert_false(shows(studio, words));
    studio->scene.players[SIDE_RED].muted = false;
    studio_step(studio, 3 * TICKS_PER_SECOND);
    assert_false(shows(studio, words));
    studio_close(studio);
}

TEST(a_long_name_shrinks_and_is_then_cut_and_leaves_the_clock_and_the_ping) {
    Studio *studio = studio_open("royale", "");
    studio->scene.players[SIDE_RED].name = "%s Ünïcödé with a very long name indeed";
    studio->scene.ping_ms = 123;
    assert_true(studio_writes(studio, "%sncdwith") && !studio_writes(studio, "indeed"));
    assert_true(shows(studio, "123 ms") && shows(studio, "3:00"));
    studio_close(studio);
}

TEST(every_card_has_a_picture_of_its_own) {
    Studio *studio = studio_open("royale", "[card nudge]\nlike = pebble\nname = Ωmega\n");
    const Box box = box_cells(0, 0, 5, 3);
    uint64_t hashes[MAX_CARDS];
    for (int32_t card = 0; card < studio->rules->card_count; card++) {
        canvas_clear(&studio->canvas, THEME_BACKGROUND);
        card_draw_picture(&studio->canvas, box, studio->rules, studio->art, card, false);
        studio->frame = composer_compose(studio->composer, &studio->canvas, STUDIO_CELL);
        hashes[card] = studio_hash(studio, box);
        for (int32_t other = 0; other < card; other++) {
            assert_int_not_equal(hashes[card], hashes[other]);
        }
    }
    assert_non_null(studio_find(studio, box, 0x03A9)); // the last has no art, and shows its initial
    studio_close(studio);
}

TEST(the_font_has_every_glyph_that_art_may_use) {
    Studio *studio = studio_open("royale", "");
    const GlyphSource source = fonts_source(studio->fonts);
    int32_t allowed = 0;
    for (uint32_t character = 0; character <= UINT16_MAX; character++) {
        GlyphBitmap bitmap = {0};
        if (art_has_glyph(character)) {
            const bool loaded = source.load(source.context, FACE_SQUARE, character, 8, &bitmap);
            assert_int_equal(loaded ? character : 0, character);
            allowed++;
        }
    }
    assert_true(allowed > 256);
    studio_close(studio);
}

static int32_t pixels_apart(GlyphSource source, uint32_t first, uint32_t second) {
    GlyphBitmap a = {0};
    GlyphBitmap b = {0};
    assert_true(source.load(source.context, FACE_SQUARE, first, 8, &a));
    assert_true(source.load(source.context, FACE_SQUARE, second, 8, &b));
    int32_t apart = 0;
    for (uint32_t i = 0; i < 64; i++) {
        apart += (int32_t)((a.rows[i / 8] ^ b.rows[i / 8]) >> i % 8 & 1U);
    }
    return apart;
}

// The rules lack the Expedition's own units, which are all troops.
static bool is_troop(const Rules *rules, const UnitArt *art) {
    const int32_t kind = rules_find_unit(rules, art->id);
    return kind == NONE || rules->units[kind].body != BODY_BUILDING;
}

// Kin, such as two kinds of goblin, share a glyph and differ by a hat or a size.
TEST(no_troops_glyph_is_nearly_that_of_another_of_its_size) {
    Studio *studio = studio_open("royale", "");
    const Art *art = studio->art;
    for (int32_t i = 0; i < art->unit_count * art->unit_count; i++) {
        const UnitArt *a = &art->units[i / art->unit_count];
        const UnitArt *b = &art->units[i % art->unit_count];
        if (is_troop(studio->rules, a) && is_troop(studio->rules, b) && a->size == b->size &&
            a->glyph.items[0] != b->glyph.items[0]) {
            assert_in_range(
                pixels_apart(fonts_source(studio->fonts), a->glyph.items[0], b->glyph.items[0]), 5,
                64);
        }
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_drawn_is_found_by_a_click_in_every_layout),
        cmocka_unit_test(a_mods_arena_of_any_shape_fits_its_field_and_is_found_by_a_click),
        cmocka_unit_test(the_guest_is_at_the_bottom_and_its_arrow_keys_follow_the_screen),
        cmocka_unit_test(advance_fills_three_quarters_of_a_players_window_and_half_of_a_watchers),
        cmocka_unit_test(in_advance_each_player_has_headquarters_cards_and_cursor_at_their_own_end),
        cmocka_unit_test(an_enlarged_arena_draws_a_troop_on_the_cell_that_a_click_finds),
        cmocka_unit_test(a_card_is_greyed_when_the_elixir_is_lacking_or_promised),
        cmocka_unit_test(a_hidden_hand_and_bar_leave_no_trace_on_the_screen),
        cmocka_unit_test(a_card_that_the_opponent_played_is_remembered_even_after_a_seek),
        cmocka_unit_test(
            every_cell_of_a_held_card_is_white_when_legal_and_red_with_a_reason_when_not),
        cmocka_unit_test(a_refusal_stays_on_the_screen_and_uses_the_word_of_the_mode),
        cmocka_unit_test(banners_announce_the_start_the_rate_and_overtime),
        cmocka_unit_test(an_emote_shows_for_a_while_unless_its_sender_is_muted),
        cmocka_unit_test(a_long_name_shrinks_and_is_then_cut_and_leaves_the_clock_and_the_ping),
        cmocka_unit_test(every_card_has_a_picture_of_its_own),
        cmocka_unit_test(no_troops_glyph_is_nearly_that_of_another_of_its_size),
        cmocka_unit_test(the_font_has_every_glyph_that_art_may_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
