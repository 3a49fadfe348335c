// The deck builder's demonstrations, played without a window.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "content/demo.h"
#include "support/shipped.h"

enum {
    // From the middle of the builder's view to its edges.
    HALF_VIEW_WIDTH = 11 * HALF_CELL,
    HALF_VIEW_HEIGHT = 13 * HALF_CELL,
    KINDS = EVENT_SOUL + 1,
};

// Only what happens in view is counted.
typedef struct {
    int32_t own[KINDS];     // events that the card is behind
    int32_t blue[KINDS];    // and all that are about blue
    int32_t refusals;       // anywhere
    int32_t tower_hits;     // by the card
    int32_t tower_shots;    // by red's towers
    int32_t shots_in_cover; // of those, while the card's unit had cover
    int32_t covers;         // taken by it
    int32_t red_landings;
    Ticks on_ice; // with a blue troop on it
} Showing;

static Campaign *campaign;

static void note(Showing *seen, const Arena *arena, int32_t card, bool covered,
                 const Event *event) {
    const bool red = event->side == SIDE_RED;
    const bool own = event->card == card &&
                     (!red || event->kind == EVENT_DAMAGED || event->kind == EVENT_STATUS);
    const bool tower_shot = red && event->kind == EVENT_ATTACKED && event->card == NONE;
    seen->own[event->kind] += own;
    seen->blue[event->kind] += !red;
    seen->tower_hits += own && event->kind == EVENT_DAMAGED && event->id <= arena->tower_count;
    seen->tower_shots += tower_shot;
    seen->shots_in_cover += tower_shot && covered;
    seen->covers += own && event->kind == EVENT_COVER && event->amount != COVER_NONE;
    seen->red_landings += red && event->kind == EVENT_LANDED;
}

static bool is_on_ice(const Arena *arena, const Army *blue) {
    for (const Unit *unit = blue->units; unit < blue->units + blue->unit_count; unit++) {
        const Vec at = arena_to_world(arena, SIDE_BLUE, unit->position);
        if (grid_has(&blue->derived.ice, (Cell){at.x / CELL, at.y / CELL})) {
            return true;
        }
    }
    return false;
}

static Showing show_with(const Rules *rules, const Campaign *scenes, const char *id) {
    static Rules staged;
    static SimState state;
    static EventList events;
    const int32_t card = rules_find_card(rules, id);
    const DemoScene *scene = demo_scene_for(scenes, rules, card);
    assert_non_null(scene);
    const Arena *arena = &rules->arenas[scene->venue.arena];
    const Army *blue = &state.armies[SIDE_BLUE];
    staged = *rules;
    demo_scene_start(scene, rules, &staged, &state);
    Showing seen = {0};
    while (state.tick < scene->length && state.phase != PHASE_OVER) {
        const bool covered = blue->units[blue->unit_count - 1].cover != COVER_NONE;
        demo_scene_step(scene, card, &staged, &state, &events);
        const Vec centre = demo_scene_centre(scene, state.tick, 0);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            seen.refusals += event->kind == EVENT_REFUSED;
            if (abs_i32(event->at.x - centre.x) <= HALF_VIEW_WIDTH &&
                abs_i32(event->at.y - centre.y) <= HALF_VIEW_HEIGHT) {
                note(&seen, arena, card, covered, event);
            }
        }
        seen.on_ice += is_on_ice(arena, blue);
    }
    return seen;
}

static Showing show(const char *id) {
    return show_with(shipped_rules(), campaign, id);
}

TEST(every_card_lands_in_view_and_does_something_there) {
    const Rules *rules = shipped_rules();
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        if (!mode_has_card(&rules->modes[0], card)) {
            continue;
        }
        const Showing seen = show(card->id);
        const int32_t deeds = seen.own[EVENT_DAMAGED] + seen.own[EVENT_AREA] +
                              seen.own[EVENT_ELIXIR] + seen.blue[EVENT_ECHOED] +
                              (seen.own[EVENT_SPAWNED] > card->member_count);
        if (seen.refusals > 0 || seen.own[EVENT_PLAYED] == 0 || deeds == 0) {
            fail_msg("%s: %d refusals and %d deeds", card->id, seen.refusals, deeds);
        }
    }
}

TEST(each_mechanic_is_shown) {
    static const struct {
        const char *card;
        EventKind kind;
        int32_t least;
    } CASES[] = {
        {"harpooner", EVENT_SPECIAL, 2}, {"harpooner", EVENT_LANDED, 1},
        {"outlaw", EVENT_LANDED, 2},     {"ram", EVENT_DIED, 1},
        {"ram", EVENT_SPAWNED, 3},       {"colossus", EVENT_LANDED, 1},
        {"colossus", EVENT_DAMAGED, 5},  {"coil", EVENT_ATTACKED, 2},
        {"boneyard", EVENT_SPAWNED, 12}, {"smite", EVENT_SINGLED_OUT, 3},
        {"frost_ford", EVENT_FORD, 2},   {"warlord", EVENT_LANDED, 4},
        {"huntress", EVENT_COVER, 2},    {"paladin", EVENT_STATUS, 4},
        {"lich", EVENT_SOUL, 6},         {"lich", EVENT_SPAWNED, 7},
        {"golem", EVENT_SPAWNED, 3},     {"sky_whale", EVENT_SPAWNED, 7},
        {"rage", EVENT_STATUS, 4},       {"freeze", EVENT_STATUS, 4},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const int32_t count = show(CASES[i].card).own[CASES[i].kind];
        if (count < CASES[i].least) {
            fail_msg("%s has event %d only %d times", CASES[i].card, CASES[i].kind, count);
        }
    }
    assert_true(show("harpooner").red_landings > 0);
    assert_int_equal(show("smite").tower_hits, 0);
    assert_int_equal(show("echo").blue[EVENT_ECHOED], 1);
    assert_int_equal(show("glamour").blue[EVENT_SPAWNED], 4);
    assert_true(show("frost_ford").on_ice > TICKS_PER_SECOND);
    assert_true(show("cleric").blue[EVENT_HEALED] > 2);
}

TEST(cover_is_seen_to_protect_and_to_return) {
    const Showing wraith = show("wraith");
    assert_true(wraith.tower_shots > 0 && wraith.covers > 0 && wraith.tower_hits > 0);
    assert_int_equal(wraith.shots_in_cover, 0);
    assert_int_equal(show("coil").covers, 2);
}

TEST(what_reaches_a_tower_is_seen_to) {
    static const char *const IDS[] = {"ballista", "mortar", "longbow", "timber", "ram", "boneyard"};
    for (int32_t i = 0; i < COUNT_OF(IDS); i++) {
        assert_true(show(IDS[i]).tower_hits > 0);
    }
    assert_int_equal(show("longbow").tower_shots, 0);
}

TEST(every_champion_uses_its_ability_once_even_in_the_common_scenes) {
    const Rules *rules = shipped_rules();
    static Campaign common;
    common = *campaign;
    common.card_demo_count = 0;
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        if (card_is_champion(card)) {
            assert_int_equal(show(card->id).own[EVENT_ABILITY], 1);
            assert_int_equal(show_with(rules, &common, card->id).own[EVENT_ABILITY], 1);
        }
    }
}

TEST(a_mods_card_takes_the_scene_of_one_that_works_like_it) {
    Rules *rules = shipped_rules_with("[card causeway]\nname = Causeway\ncost = 3\n"
                                      "on_cast = ford size=3x3 time=9\n");
    assert_true(show_with(rules, campaign, "causeway").on_ice > 0);
    free(rules);
}

TEST(faults_in_a_scene_name_their_cause) {
    static const char *const CASES[][2] = {
        {"[demo hook]\n", "unless it has 'cards'"},
        {"[demo hook]\ncards = harponer\n", "did you mean 'harpooner'?"},
        {"[demo hook]\ncards = ,\n", "names no card"},
        {"[demo hook]\ncards = ram,ram,ram,ram,ram,ram,ram,ram,ram\n", "at most 8 cards"},
        {"[demo duel]\npan = 3 4\n", "SECONDS X Y"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Ini ini = {0};
        Faults faults = {0};
        ini_parse(&ini, "a.ini", CASES[i][0], strlen(CASES[i][0]), &faults);
        assert_null(campaign_from_ini(&ini, shipped_rules(), true, &faults));
        assert_contains(faults.items[0].message, CASES[i][1]);
        ini_free(&ini);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_lands_in_view_and_does_something_there),
        cmocka_unit_test(each_mechanic_is_shown),
        cmocka_unit_test(cover_is_seen_to_protect_and_to_return),
        cmocka_unit_test(what_reaches_a_tower_is_seen_to),
        cmocka_unit_test(every_champion_uses_its_ability_once_even_in_the_common_scenes),
        cmocka_unit_test(a_mods_card_takes_the_scene_of_one_that_works_like_it),
        cmocka_unit_test(faults_in_a_scene_name_their_cause),
    };
    Faults faults = {0};
    campaign = campaign_load((DataSource){0}, shipped_rules(), &faults);
    if (campaign == NULL) {
        print_error("%s\n", faults.items[0].message);
        return 1;
    }
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(campaign);
    return failed;
}
