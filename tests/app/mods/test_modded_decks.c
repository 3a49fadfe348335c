#include "support/testing.h"

#include "app/app_rig.h"
#include "app/deck_choice.h"
#include "app/decks/builder.h"
#include "app/frame/frame.h"

TEST(a_deck_with_a_mods_card_outlasts_its_being_off_and_being_edited_then) {
    Rig rig = rig_open();
    scratch_write_text(&rig.scratch, "profile/decks.ini",
                       "[chosen]\ndeck = 1\n[deck 1]\nname = Cold\n"
                       "cards = yeti, zap, giant, archers, wizard, cannon, bats, rage");
    rig_restart(&rig);
    rig_click_text(&rig, "Play");
    rig_expect(&rig, "! Mod is off, so you play");
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Decks");
    rig_expect(&rig, "! Yeti needs a mod that is off");
    Builder *builder = rig.app->frame->stack[rig.app->frame->depth - 1].state;
    builder_toggle_card(builder, rig.app, rules_find_card(rig.app->rules, "knight"));
    builder_save(builder, rig.app);
    scratch_write_text(&rig.scratch, "profile/mods.ini", "[mods]\non = winter");
    rig_restart(&rig);
    const DeckChoice cold = deck_choice_named(rig.app, 0, "Cold");
    assert_int_equal(cold.deck.cards[0], rules_find_card(rig.app->rules, "yeti"));
    assert_string_equal(deck_choice_current(rig.app, 0).name, "Cold (new)");
    rig_close(&rig);
}

TEST(the_cards_that_a_mod_adds_come_first_and_are_marked) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Decks");
    assert_false(rig_draws(&rig, "MOD"));
    // Kaboom only changes cards.
    scratch_write_text(&rig.scratch, "profile/mods.ini", "[mods]\non = kaboom\non = winter");
    rig_restart(&rig);
    rig_click_text(&rig, "Decks");
    assert_true(rig_draws(&rig, "MOD"));
    const Builder *builder = rig.app->frame->stack[rig.app->frame->depth - 1].state;
    const Collection *cards = &builder->collection;
    assert_string_equal(rig.app->rules->cards[cards->cards[0]].id, "snowball");
    assert_string_equal(rig.app->rules->cards[cards->cards[1]].id, "yeti");
    for (int32_t i = 0; i < cards->count; i++) {
        assert_int_equal(builder->is_added[cards->cards[i]], i < 2);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_with_a_mods_card_outlasts_its_being_off_and_being_edited_then),
        cmocka_unit_test(the_cards_that_a_mod_adds_come_first_and_are_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
