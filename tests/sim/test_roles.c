// What each card must still be after any tuning. Roles come before win rates.
#include "support/testing.h"

#include <string.h>

#include "content/figures.h"
#include "sim/duel.h"
#include "sim/scene.h"
#include "support/shipped.h"

typedef struct {
    const char *card;
    const char *beats;
    const char *beaten_by; // for a spell, what outlasts it
    const char *ally;      // who would lose without it
    bool river;
} Role;

static const Role roles[] = {
    {"knight", "musketeer", .beaten_by = "skeleton_army"},
    {"archers", "bats", .beaten_by = "knight"},
    {"goblins", "hog_rider", .beaten_by = "bomber"},
    {"skeletons", "ram", .beaten_by = "zap"},
    {"skeleton_army", "juggernaut", .beaten_by = "valkyrie"},
    {"barbarians", "lancer", .beaten_by = "dragon"},
    {"raiders", "valkyrie", .beaten_by = "skeleton_army"},
    {"berserker", "spear_goblins", .beaten_by = "knight"},
    {"valkyrie", "shieldbearers", .beaten_by = "gargoyles"},
    {"duelist", "giant", .beaten_by = "skeleton_army"},
    {"juggernaut", "colossus", .beaten_by = "bats"},
    {"giant", "cannon", .beaten_by = "beam_tower"},
    {"hog_rider", "mortar", .beaten_by = "crypt"},
    {"musketeer", "dragon", .beaten_by = "knight"},
    {"three_musketeers", "sky_whale", .beaten_by = "meteor"},
    {"wizard", "barbarians", .beaten_by = "duelist"},
    {"longbow", "bats", .beaten_by = "timber"},
    {"dragon", "skeleton_army", .beaten_by = "musketeer"},
    {"balloon", "cannon", .beaten_by = "bats"},
    {"spear_goblins", "balloon", .beaten_by = "zap"},
    {"bats", "knight", .beaten_by = "spear_goblins"},
    {"gargoyles", "valkyrie", .beaten_by = "arrows"},
    {"bomber", "skeleton_army", .beaten_by = "bats"},
    {"shieldbearers", "duelist", .beaten_by = "valkyrie"},
    {"lancer", "knight", .beaten_by = "skeleton_army"},
    {"fire_imps", "skeletons", .beaten_by = "zap"},
    {"frost_mage", "gargoyles", .beaten_by = "musketeer"},
    {"stormcaller", "gargoyles", .beaten_by = "fireball"},
    {"cleric", "barbarians", .beaten_by = "duelist", .ally = "archers"},
    {"necromancer", "giant", .beaten_by = "valkyrie"},
    {"sapper", "longbow", .beaten_by = "skeleton_army"},
    {"golem", "cannon", .beaten_by = "beam_tower"},
    {"sky_whale", "cannon", .beaten_by = "wizard"},
    {"harpooner", "hog_rider", .beaten_by = "goblins"},
    {"outlaw", "musketeer", .beaten_by = "skeleton_army"},
    {"wraith", "wizard", .beaten_by = "valkyrie"},
    {"ram", "cannon", .beaten_by = "skeleton_army"},
    {"colossus", "barbarians", .beaten_by = "juggernaut"},
    {"warlord", "archers", .beaten_by = "bats"},
    {"huntress", "dragon", .beaten_by = "meteor"},
    {"paladin", "raiders", .beaten_by = "gargoyles", .ally = "archers"},
    {"lich", "duelist", .beaten_by = "dragon", .ally = "skeletons"},

    {"cannon", "knight", .beaten_by = "gargoyles"},
    {"mortar", "archers", .beaten_by = "knight"},
    {"beam_tower", "golem", .beaten_by = "skeleton_army"},
    {"crypt", "hog_rider", .beaten_by = "bomber"},
    {"elixir_well", NULL, .beaten_by = "meteor"}, // it pays back: see tests/bot/test_breakpoints.c
    {"coil", "dragon", .beaten_by = "giant"},
    {"ballista", "elixir_well", .beaten_by = "knight"},

    {"fireball", "archers", .beaten_by = "musketeer"},
    {"zap", "skeleton_army", .beaten_by = "goblins"},
    {"arrows", "gargoyles", .beaten_by = "frost_mage"},
    {"meteor", "wizard", .beaten_by = "giant"},
    {"poison", "necromancer", .beaten_by = "knight"},
    {"timber", "goblins", .beaten_by = "bats"},
    {"ambush", "musketeer", .beaten_by = "valkyrie"},
    {"boneyard", "knight", .beaten_by = "valkyrie"},
    {"smite", "three_musketeers", .beaten_by = "skeleton_army"},
    {"freeze", "valkyrie", .beaten_by = "juggernaut", .ally = "knight"},
    {"rage", "knight", .beaten_by = "skeleton_army", .ally = "knight"},
    {"whirlwind", "archers", .beaten_by = "juggernaut", .ally = "wizard"},
    {"echo", "lancer", .beaten_by = "bats", .ally = "knight"},
    {"glamour", "knight", .beaten_by = "barbarians", .ally = "musketeer"},
    {"frost_ford", "musketeer", .beaten_by = "dragon", .ally = "knight", .river = true},
};

static void assert_duel(Duel duel, bool won) {
    if (duel_is_won(duel) != won) {
        fail_msg("%s%s%s must %s %s", duel.card, duel.ally != NULL ? " with " : "",
                 duel.ally != NULL ? duel.ally : "", won ? "beat" : "not beat", duel.foe);
    }
}

TEST(every_card_beats_something_and_is_beaten_by_something) {
    for (const Role *role = roles; role < roles + COUNT_OF(roles); role++) {
        if (role->beats != NULL) {
            assert_duel((Duel){role->card, role->ally, role->beats, role->river}, true);
            // The win must be the card's own doing.
            assert_duel(
                (Duel){role->ally != NULL ? role->ally : "dummy", NULL, role->beats, role->river},
                false);
        }
        const Scene *scene = scene_open();
        if (scene->rules.cards[scene_card(scene, role->card)].kind == CARD_SPELL) {
            assert_duel((Duel){role->card, role->ally, role->beaten_by, role->river}, false);
        } else {
            assert_duel((Duel){role->beaten_by, .foe = role->card}, true);
        }
    }
}

TEST(every_royale_card_has_a_role) {
    const Rules *rules = shipped_rules();
    for (int32_t card = 0; card < rules->card_count; card++) {
        int32_t lines = 0;
        for (int32_t i = 0; i < COUNT_OF(roles); i++) {
            lines += strcmp(roles[i].card, rules->cards[card].id) == 0;
        }
        assert_int_equal(lines, mode_has_card(&rules->modes[0], &rules->cards[card]));
    }
}

TEST(fireball_leaves_the_ranged_troops_alive_and_with_zap_it_kills_them) {
    static const char *const troops[] = {"musketeer", "wizard", "necromancer"};
    for (int32_t i = 0; i < COUNT_OF(troops); i++) {
        Scene *scene = scene_open_quiet(NULL);
        const Actor troop = scene_put(scene, SIDE_RED, troops[i], 13, 20);
        scene_put(scene, SIDE_BLUE, "fireball", 13, 20);
        scene_run_until(scene, EVENT_DAMAGED, troop, SECOND);
        assert_non_null(scene_unit(scene, troop));
        scene_put(scene, SIDE_BLUE, "zap", 13, 20);
        assert_null(scene_unit(scene, troop));
    }
}

TEST(zap_on_a_fresh_skeleton_army_kills_all_eight) {
    Scene *scene = scene_open_quiet(NULL);
    scene_put(scene, SIDE_RED, "skeleton_army", 13, 10);
    assert_int_equal(scene_count(scene, SIDE_RED, "skeleton_soldier"), 8);
    scene_run(scene, SECOND / 2);
    scene_put(scene, SIDE_BLUE, "zap", 13, 10);
    assert_int_equal(scene_count(scene, SIDE_RED, "skeleton_soldier"), 0);
}

TEST(arrows_kill_archers) {
    assert_duel((Duel){"arrows", .foe = "archers"}, true);
}

TEST(timber_is_three_wide_hits_buildings_and_reaches_a_tower_from_the_bank) {
    Scene *scene = scene_open_with("royale", "courtyard", NULL);
    scene_disarm_towers(scene);
    const Actor left = scene_put(scene, SIDE_RED, "dummy", 7, 12);
    const Actor right = scene_put(scene, SIDE_RED, "dummy", 9, 12);
    const Actor hut = scene_put(scene, SIDE_RED, "hut", 8, 10);
    scene_put(scene, SIDE_BLUE, "timber", 8, 16);
    scene_run(scene, 3 * SECOND);
    const Actor hit[] = {left, right, hut, right_tower(SIDE_RED)};
    for (int32_t i = 0; i < COUNT_OF(hit); i++) {
        assert_true(scene_lost(scene, hit[i]) > 0);
    }
    assert_true(scene_effect_step(scene, "timber.cast", STEP_ROLL)->size.x >= 3 * CELL);
}

TEST(meteor_covers_no_more_than_fireball) {
    for (int32_t x = 0; x <= 3; x++) {
        for (int32_t y = 0; y <= 3; y++) {
            bool hit[2];
            for (int32_t i = 0; i < 2; i++) {
                Scene *scene = scene_open_quiet(NULL);
                const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 12 + x, 18 + y);
                scene_put(scene, SIDE_BLUE, i == 0 ? "meteor" : "fireball", 12, 18);
                scene_run(scene, 2 * SECOND);
                hit[i] = scene_lost(scene, dummy) > 0;
            }
            assert_true(hit[1] || !hit[0]);
            assert_true(hit[0] || x + y > 1);
        }
    }
}

static CardFigures figures_of(const Scene *scene, const char *card) {
    return card_figures(&scene->rules, scene_card(scene, card));
}

TEST(freeze_and_rage_stay_within_their_bounds) {
    const Scene *scene = scene_open();
    assert_in_range(scene_effect_step(scene, "freeze.cast", STEP_FREEZE)->time, 1, 4 * SECOND);
    assert_true(figures_of(scene, "freeze").damage < figures_of(scene, "zap").damage);
    assert_in_range(scene_effect_step(scene, "rage.cast", STEP_HASTE)->percent, 1, 40);
}

TEST(three_musketeers_are_three_of_the_musketeer_and_a_golem_outlasts_a_giant) {
    const Scene *scene = scene_open();
    assert_int_equal(figures_of(scene, "three_musketeers").unit,
                     figures_of(scene, "musketeer").unit);
    assert_int_equal(figures_of(scene, "three_musketeers").count, 3);
    assert_true(figures_of(scene, "golem").health > figures_of(scene, "giant").health);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_beats_something_and_is_beaten_by_something),
        cmocka_unit_test(every_royale_card_has_a_role),
        cmocka_unit_test(fireball_leaves_the_ranged_troops_alive_and_with_zap_it_kills_them),
        cmocka_unit_test(zap_on_a_fresh_skeleton_army_kills_all_eight),
        cmocka_unit_test(arrows_kill_archers),
        cmocka_unit_test(timber_is_three_wide_hits_buildings_and_reaches_a_tower_from_the_bank),
        cmocka_unit_test(meteor_covers_no_more_than_fireball),
        cmocka_unit_test(freeze_and_rage_stay_within_their_bounds),
        cmocka_unit_test(three_musketeers_are_three_of_the_musketeer_and_a_golem_outlasts_a_giant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
