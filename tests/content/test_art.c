#include <string.h>

#include "content/art.h"
#include "support/shipped.h"
#include "support/testing.h"

static Art *parse(const char *text, Faults *faults) {
    Ini ini = {0};
    assert_true(ini_parse(&ini, "art/mod.ini", text, strlen(text), faults));
    Art *art = art_from_ini(&ini, shipped_rules(), faults);
    ini_free(&ini);
    return art;
}

static void expect_fault(const char *text, const char *message) {
    Faults faults = {0};
    assert_null(parse(text, &faults));
    assert_contains(faults.items[0].message, message);
}

// Checked against the rules, as a modified copy is.
static Art *shipped_art(void) {
    Faults faults = {0};
    Ini ini = {0};
    shipped_looks("art", &ini);
    Art *art = art_from_ini(&ini, shipped_rules(), &faults);
    ini_free(&ini);
    assert_string_equal(faults.items[0].message, "");
    return art;
}

static bool same_effect(const EffectArt *a, const EffectArt *b) {
    return a->style == b->style && a->ink.rgb == b->ink.rgb &&
           memcmp(&a->burst, &b->burst, sizeof a->burst) == 0;
}

TEST(every_shipped_unit_effect_spell_and_arena_has_art_of_its_own) {
    const Rules *rules = shipped_rules();
    Art *art = shipped_art();
    assert_int_equal(art->unit_count, rules->unit_count);
    assert_int_equal(art->effect_count, rules->effect_count);
    assert_int_equal(art->arena_count, rules->arena_count);
    assert_int_equal(art->emote_count, MAX_ART_EMOTES);
    for (int32_t i = 0; i < rules->card_count; i++) {
        const CardArt *card = art_find_card(art, rules->cards[i].id);
        assert_true(rules->cards[i].kind != CARD_SPELL || (card != NULL && card->glyph.count > 0));
        const bool shortened = card != NULL && card->short_name[0] != '\0';
        assert_in_range(strlen(shortened ? card->short_name : rules->cards[i].name), 1, 8);
    }
    for (int32_t i = 0; i < art->effect_count; i++) {
        for (int32_t other = 0; other < i; other++) {
            assert_false(same_effect(&art->effects[i], &art->effects[other]));
        }
    }
    art_free(art);
}

// Whole cells, on the font's own pixels: crisp at 16 pixels a cell and at 24.
static void expect_whole_glyphs(const Picture *picture, const char *id) {
    const int32_t font_pixel = ART_PIXELS / 8;
    for (int32_t i = 0; i < picture->count; i++) {
        const Part *part = &picture->parts[i];
        if (part->width != part->height || part->width % ART_PIXELS != 0 ||
            part->x % font_pixel != 0 || part->y % font_pixel != 0) {
            fail_msg("part %d of %s is not a whole glyph", (int)i + 1, id);
        }
    }
}

TEST(shipped_art_is_whole_glyphs_and_a_troop_is_just_one) {
    const Rules *rules = shipped_rules();
    Art *art = shipped_art();
    for (int32_t i = 0; i < rules->unit_count; i++) {
        const UnitArt *unit = art_find_unit(art, rules->units[i].id);
        expect_whole_glyphs(&unit->picture, unit->id);
        assert_true(unit->glyph.count == 1 && unit->size == 0 && unit->weapon.count == 0);
        assert_int_equal(unit->picture.count > 0, rules->units[i].body == BODY_BUILDING);
    }
    for (int32_t i = 0; i < art->card_count; i++) {
        expect_whole_glyphs(&art->cards[i].picture, art->cards[i].id);
    }
    for (int32_t i = 0; i < art->emote_count; i++) {
        expect_whole_glyphs(&art->emotes[i].picture, art->emotes[i].id);
    }
    art_free(art);
}

TEST(a_row_is_its_glyphs_side_by_side_on_one_background) {
    Faults faults = {0};
    Art *art = parse("[card zap]\nrow = ╔╩╗ -3 6 24 team_light ON #102030 bob", &faults);
    assert_non_null(art);
    const Picture *picture = &art_find_card(art, "zap")->picture;
    const Part *last = &picture->parts[2];
    assert_int_equal(picture->count, 3);
    assert_true(last->glyphs.count == 1 && last->glyphs.items[0] == 0x2557);
    assert_true(last->x == 45 && last->y == 6 && last->width == 24);
    assert_int_equal(last->flags, PART_ON | PART_BOB);
    assert_int_equal(last->paper.rgb, 0x102030);
    art_free(art);
}

TEST(a_part_is_read_however_it_is_spaced_and_cased) {
    Faults faults = {0};
    Art *art = parse("[Unit Knight]\r\nPART =\t♦# \t-2  3 16X8 FFcc00 Bob mirror \r\ncolour = Team",
                     &faults);
    assert_non_null(art);
    const UnitArt *knight = art_find_unit(art, "knight");
    const Part *part = &knight->picture.parts[0];
    assert_true(part->glyphs.count == 2 && part->glyphs.items[0] == 0x2666 &&
                part->glyphs.items[1] == '#');
    assert_true(part->x == -2 && part->y == 3 && part->width == 16 && part->height == 8);
    assert_int_equal(part->ink.rgb, 0xFFCC00);
    assert_int_equal(part->flags, PART_BOB | PART_MIRROR);
    assert_int_equal(knight->ink.kind, INK_TEAM);
    assert_int_equal(knight->glyph.items[0], 'K');
    art_free(art);
}

TEST(each_mistake_is_named_with_its_line) {
    expect_fault("[unit knight]\n\ncolour = #12345",
                 "art/mod.ini:3: colour: '#12345' is not a colour");
    expect_fault("[unit knight]\ncolor = #123456", "did you mean 'colour'");
    expect_fault("[unit knigt]", "the rules have no unit 'knigt'; did you mean 'knight'?");
    expect_fault("[effect knight.atack]", "did you mean 'knight.attack'?");
    expect_fault("[unit knight]\nglyph = 🐉", "no glyph for U+1F409");
    expect_fault("[unit knight]\nglyph = abcdefghi", "more than 8 glyphs");
    expect_fault("[unit knight]\npart = x 1 2 3", "the colour is missing");
    expect_fault("[unit knight]\npart = x 1 2 3x4x5 team", "'5' is one value too many");
    expect_fault("[unit knight]\npart = x 1 2 0 team", "art/mod.ini:2:");
    expect_fault("[unit knight]\npart = x 1 2 3 team bop", "bob");
    expect_fault("[unit knight]\nrow = xy 1 2 3 team on", "the background is missing");
    expect_fault("[unit knight]\nrow = xy 1 2 3 team on bob", "'bob' is not a colour");
    expect_fault("[arena meadow]\ngrass = #000000 , #ffffff", "the cover is missing");
    expect_fault("[emote]", "needs an id");
    expect_fault("[art]\nformat = 2", "format");
}

TEST(past_a_limit_the_file_is_refused) {
    Text parts = {0};
    Text emotes = {0};
    text_add(&parts, "[card zap]\n");
    for (int32_t i = 0; i <= MAX_ART_PARTS; i++) {
        text_add(&parts, "part = x 0 0 8 team\n");
        text_format(&emotes, "[emote e%d]\n", (int)i);
    }
    expect_fault(text_string(&parts), "at most 32 parts");
    expect_fault("[card zap]\nrow = abcdefgh 0 0 8 team\nrow = abcdefgh 0 0 8 team\n"
                 "row = abcdefgh 0 0 8 team\nrow = abcde 0 0 8 team\nrow = abcd 0 0 8 team",
                 "art/mod.ini:6: a picture has at most 32 parts");
    expect_fault(text_string(&emotes), "more than 8 [emote] sections");
    text_free(&parts);
    text_free(&emotes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_unit_effect_spell_and_arena_has_art_of_its_own),
        cmocka_unit_test(shipped_art_is_whole_glyphs_and_a_troop_is_just_one),
        cmocka_unit_test(a_row_is_its_glyphs_side_by_side_on_one_background),
        cmocka_unit_test(a_part_is_read_however_it_is_spaced_and_cased),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(past_a_limit_the_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
