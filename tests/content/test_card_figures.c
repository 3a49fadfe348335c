// Every figure that a card prints, against the same thing measured in the simulation.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "content/figures.h"
#include "content/measures.h"
#include "support/shipped.h"

enum {
    SAME = -1 // a line is about the same hook as the one before it
};

typedef struct {
    const char *text;
    Measure *measure;
    int32_t hook;
    int32_t detail;
} Label;

static const Label LABELS[] = {
    {"Count", measure_count, SAME, 0},
    {"Health", measure_health, HOOK_ATTACK, 0},
    {"Armour", measure_armour, SAME, 0},
    {"Shield", measure_status, SAME, STATUS_SHIELDED},
    {"Speed", measure_speed, SAME, 0},
    {"Flies at", measure_speed, SAME, 0},
    {"Lifetime", measure_age, SAME, EVENT_DIED},
    {"Sets up in", measure_age, SAME, EVENT_DEPLOYED},
    {"Damage", measure_damage, SAME, 0},
    {"On towers", measure_tower_damage, SAME, 0},
    {"Hits", measure_hits, SAME, 0},
    {"DPS", measure_dps, SAME, 0},
    {"Reload", measure_reload, SAME, 0},
    {"Range", measure_range, SAME, 0},
    {"Charge hit", measure_charge, SAME, 0},
    {"Ramps to", measure_ramp, SAME, 0},
    {"Fades in", measure_fading, SAME, 0},
    {"Radius", measure_edge, SAME, 0},
    {"Area", measure_edge, SAME, 0},
    {"Within", measure_edge, SAME, 0},
    {"Width", measure_width, SAME, 0},
    {"Rolls", measure_roll, SAME, 0},
    {"Spread", measure_spread, HOOK_CAST, 0},
    {"Pushes", measure_slide, SAME, CELL / 4},
    {"Pulls", measure_slide, SAME, 3 * CELL},
    {"Chains", measure_victims, SAME, 0},
    {"Strikes", measure_victims, SAME, 0},
    {"Dashes", measure_victims, SAME, 0},
    {"Stuns", measure_status_time, SAME, STATUS_STUNNED},
    {"Freezes", measure_status_time, SAME, STATUS_FROZEN},
    {"Cloaks", measure_status_time, SAME, STATUS_CLOAKED},
    {"Taunts", measure_status_time, SAME, STATUS_TAUNTED},
    {"Slows", measure_status, SAME, STATUS_SLOWED},
    {"Hastes", measure_status, SAME, STATUS_HASTED},
    {"Hits faster", measure_status, SAME, STATUS_FRENZIED},
    {"Shields", measure_status, SAME, STATUS_SHIELDED},
    {"Lasts", measure_lasts, SAME, 0},
    {"Ice lasts", measure_ice, SAME, 0},
    {"Copy health", measure_copy, SAME, 0},
    {"Costs", measure_echo, SAME, 0},
    {"Hook range", measure_range, HOOK_SPECIAL, 0},
    {"Dash range", measure_range, HOOK_SPECIAL, 0},
    {"Leap range", measure_range, HOOK_SPECIAL, 0},
    {"Dash hit", measure_damage, SAME, 0},
    {"Leap hit", measure_damage, SAME, 0},
    {"Landing hit", measure_damage, HOOK_DEPLOY, 0},
    {"Death blast", measure_damage, HOOK_DEATH, 0},
    {"Death spawn", measure_count, HOOK_DEATH, 0},
    {"Spawns", measure_amount, HOOK_TIMER, EVENT_SPAWNED},
    {"Heals", measure_amount, HOOK_TIMER, EVENT_HEALED},
    {"Yields", measure_amount, HOOK_TIMER, EVENT_ELIXIR},
    {"Every", measure_every, SAME, 0},
    {"Souls", measure_souls, SAME, 0},
    {"Soul range", measure_soul_range, SAME, 0},
    {"Cooldown", measure_cooldown, SAME, 0},
    {"Each hit", measure_damage, SAME, 0},
    {"Raises", measure_raise, SAME, 0},
};

static const Label *label_of(const FigureLine *line) {
    static const Label ability = {"", measure_ability_cost, HOOK_ABILITY, 0};
    static const Label raised = {"", measure_spread, SAME, 0};
    if (line->heading) {
        return &ability;
    }
    if (strcmp(line->label, "Within") == 0 && strcmp(line[-1].label, "Raises") == 0) {
        return &raised;
    }
    for (const Label *label = LABELS; label < LABELS + COUNT_OF(LABELS); label++) {
        if (strcmp(label->text, line->label) == 0) {
            return label;
        }
    }
    fail_msg("nothing measures \"%s\"", line->label);
    return LABELS;
}

static void read_numbers(const char *text, int32_t numbers[2]) {
    for (int32_t i = 0; i < 2; i++) {
        char *end = NULL;
        numbers[i] = (int32_t)(strtod(text + strcspn(text, "0123456789"), &end) * 1000 + 0.5);
        text = end;
    }
}

// With `share` of each line's first number, in percent. Returns how many lines are then false.
static int32_t false_lines(int32_t card, Percent share, int32_t *numbered) {
    FigureLine lines[MAX_FIGURE_LINES];
    const int32_t count = card_figure_lines(shipped_rules(), card, lines);
    assert_in_range(count, 1, MAX_FIGURE_LINES - 1);
    Claim claim = {.card = shipped_rules()->cards[card].id, .hook = HOOK_CAST};
    int32_t wrong = 0;
    for (const FigureLine *line = lines; line < lines + count; line++) {
        const Label *label = label_of(line);
        claim.hook = label->hook == SAME ? claim.hook : (Hook)label->hook;
        claim.detail = label->detail;
        claim.text = line->value;
        read_numbers(line->value, claim.numbers);
        *numbered += claim.numbers[0] > 0;
        claim.numbers[0] = scale_i32(claim.numbers[0], share, WHOLE);
        const bool holds = label->measure(&claim);
        if (!holds && share == WHOLE) {
            print_message("%s: \"%s %s\" is false\n", claim.card, line->label, line->value);
        }
        wrong += !holds;
    }
    return wrong;
}

static bool in_royale(int32_t card) {
    return mode_has_card(&shipped_rules()->modes[0], &shipped_rules()->cards[card]);
}

TEST(every_printed_figure_is_what_the_simulation_does) {
    int32_t wrong = 0;
    int32_t numbered = 0;
    for (int32_t card = 0; card < shipped_rules()->card_count; card++) {
        wrong += in_royale(card) ? false_lines(card, WHOLE, &numbered) : 0;
    }
    assert_int_equal(wrong, 0);
}

TEST(a_figure_that_is_a_third_too_low_would_be_caught) {
    static const char *const ids[] = {"colossus", "paladin", "lich",    "frost_ford", "boneyard",
                                      "timber",   "cleric",  "warlord", "echo",       "ballista"};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        int32_t numbered = 0;
        const int32_t wrong = false_lines(rules_find_card(shipped_rules(), ids[i]), 67, &numbered);
        assert_int_equal(wrong, numbered);
    }
}

TEST(a_chain_of_one_hits_no_crowd) {
    const Rules *rules = shipped_rules();
    assert_false(card_figures(rules, rules_find_card(rules, "coil")).hits_many);
    assert_true(card_figures(rules, rules_find_card(rules, "stormcaller")).hits_many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_printed_figure_is_what_the_simulation_does),
        cmocka_unit_test(a_figure_that_is_a_third_too_low_would_be_caught),
        cmocka_unit_test(a_chain_of_one_hits_no_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
