// Advance: the figures that never change, and the match that tuning must keep from them.
#include "bot_table.h"
#include "support/shipped.h"
#include "support/testing.h"

static const Mode *advance(void) {
    return &shipped_rules()->modes[rules_find_mode(shipped_rules(), "advance")];
}

TEST(the_field_the_mana_and_the_clock_are_fixed) {
    const Mode *mode = advance();
    const Arena *field = &shipped_rules()->arenas[mode->arenas[0]];
    assert_int_equal(field->width, 22);
    assert_int_equal(field->height, 14);
    assert_int_equal(field->home.width, 10);
    assert_int_equal(field->tower_count, 1);
    const UnitKind *hq = &shipped_rules()->units[field->towers[0].unit];
    assert_int_equal(hq->size, 2);
    assert_int_equal(hq->on_attack, NONE);

    assert_int_equal(mode->elixir_start, 6);
    assert_int_equal(mode->elixir_cap, 10);
    assert_int_equal(mode->elixir_phase_count, 1);
    assert_int_equal(mode->elixir_phases[0].period_ms, 3600);
    assert_int_equal(mode->time + mode->overtime, 600 * TICKS_PER_SECOND);
}

TEST(the_five_cards_are_fixed) {
    static const struct {
        const char *id;
        int32_t cost, count, health, damage;
    } cards[] = {
        {"tank", 4, 2, 220, 34},  {"md_tank", 5, 1, 560, 95}, {"infantry", 2, 3, 70, 13},
        {"recon", 3, 1, 170, 24}, {"explosion", 3, 0, 0, 85},
    };
    const Rules *rules = shipped_rules();
    assert_int_equal(advance()->hand_size, COUNT_OF(cards));
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        const Card *card = &rules->cards[advance()->deck[i]];
        assert_string_equal(card->id, cards[i].id);
        assert_int_equal(card->cost, cards[i].cost);
        int32_t effect = card->on_cast;
        if (card->unit != NONE) {
            assert_int_equal(card->member_count, cards[i].count);
            assert_int_equal(rules->units[card->unit].health, cards[i].health);
            effect = rules->units[card->unit].on_attack;
        }
        assert_int_equal(rules->effects[effect].summary.damage, cards[i].damage);
    }
}

TEST(hard_bots_fell_an_hq_in_two_to_three_and_a_half_minutes_and_use_every_card) {
    enum {
        MATCHES = 40
    };
    const Rules *rules = shipped_rules();
    Duel duel = {0};
    duel.contenders[SIDE_BLUE] = shipped_contender("hard");
    duel.contenders[SIDE_RED] = duel.contenders[SIDE_BLUE];
    const DealRequest request = {.mode = rules_find_mode(rules, "advance")};
    assert_true(deck_deal(rules, &request, &duel.setup, NULL));
    Ticks ticks = 0;
    int32_t felled = 0;
    int32_t plays[MAX_DECK] = {0};
    Rng rng = rng_seeded(1);
    for (int32_t match = 0; match < MATCHES; match++) {
        duel.seeds[SIDE_BLUE] = rng_next(&rng);
        duel.seeds[SIDE_RED] = rng_next(&rng);
        DuelReport report;
        assert_true(duel_play(rules, &duel, &report));
        ticks += report.ticks;
        felled += report.ending == ENDING_KING;
        for (int32_t i = 0; i < MAX_DECK; i++) {
            plays[i] += report.plays[SIDE_BLUE][i] + report.plays[SIDE_RED][i];
        }
    }
    assert_in_range(ticks / MATCHES / TICKS_PER_SECOND, 120, 209);
    assert_in_range(felled, MATCHES * 9 / 10, MATCHES);
    for (int32_t i = 0; i < advance()->deck_size; i++) {
        assert_true(plays[i] >= MATCHES / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_the_mana_and_the_clock_are_fixed),
        cmocka_unit_test(the_five_cards_are_fixed),
        cmocka_unit_test(
            hard_bots_fell_an_hq_in_two_to_three_and_a_half_minutes_and_use_every_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
