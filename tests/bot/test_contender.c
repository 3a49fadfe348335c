// The files of data/bots/, and the characters that the ladder takes from them.
#include <stdlib.h>
#include <string.h>

#include "bot/knobs.h"
#include "bot_table.h"
#include "content/campaign.h"
#include "support/shipped.h"
#include "support/testing.h"

// NULL, with `faults` filled, if the text is wrong.
static ContenderBook *book_of(const char *text, Faults *faults) {
    Ini ini = {0};
    *faults = (Faults){0};
    assert_true(ini_parse(&ini, "bots.ini", text, strlen(text), faults));
    ContenderBook *book = contender_book_from_ini(&ini, faults);
    ini_free(&ini);
    return book;
}

static ContenderBook *shipped_book(void) {
    Faults faults = {0};
    ContenderBook *book = contender_book_load((DataSource){0}, &faults);
    assert_non_null(book);
    return book;
}

TEST(a_bot_takes_what_it_leaves_out_from_the_one_that_it_is_like) {
    Faults faults;
    ContenderBook *book = book_of("[bot a]\nmethod = rule\nreaction = 20\nslips = 5\n"
                                  "[style b]\nlike = a\nslips = 7\n",
                                  &faults);
    const Contender *b = contender_book_find(book, "B");
    assert_int_equal(b->method, METHOD_RULE);
    assert_int_equal(b->knobs[KNOB_REACTION], 20);
    assert_int_equal(b->knobs[KNOB_SLIPS], 7);
    assert_int_equal(b->knobs[KNOB_GLANCE], knob_type(KNOB_GLANCE)->start);
    assert_true(b->in_league);
    free(book);
}

TEST(a_wrong_section_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"[bot a]\nreaction = 8\n", "bots.ini:2"},
        {"[bot a]\nreactoin = 9\n", "reaction"},
        {"[bot a]\nmethod = magic\n", "magic"},
        {"[bot a]\nlike = b\n[bot b]\n", "no bot 'b' comes before"},
        {"[bot a]\n[style a]\n", "already a bot 'a'"},
        {"[robot a]\n", "robot"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults;
        assert_null(book_of(cases[i][0], &faults));
        if (strstr(faults.items[0].message, cases[i][1]) == NULL) {
            fail_msg("%s", faults.items[0].message);
        }
    }
}

TEST(every_built_in_section_reads_back_as_it_was_written) {
    ContenderBook *book = shipped_book();
    Text text = {0};
    for (int32_t i = 0; i < book->count; i++) {
        contender_write(book, &book->items[i], &text);
    }
    Faults faults;
    ContenderBook *again = book_of(text.bytes, &faults);
    assert_int_equal(again->count, book->count);
    for (int32_t i = 0; i < book->count; i++) {
        assert_int_equal(again->items[i].method, book->items[i].method);
        assert_string_equal(again->items[i].deck, book->items[i].deck);
        assert_memory_equal(again->items[i].knobs, book->items[i].knobs,
                            sizeof book->items[i].knobs);
    }
    text_free(&text);
    free(again);
    free(book);
}

TEST(every_rung_has_a_character_unless_a_mod_changes_its_level) {
    ContenderBook *book = shipped_book();
    Faults faults = {0};
    Campaign *campaign = campaign_load((DataSource){0}, shipped_rules(), &faults);
    for (int32_t i = 0; i < campaign->opponent_count; i++) {
        const Opponent *rung = &campaign->opponents[i];
        assert_string_equal(contender_book_character(book, rung->id, rung->level)->id, rung->id);
        assert_string_equal(contender_book_character(book, rung->id, "random")->id, "random");
    }
    assert_string_equal(contender_book_character(book, "a_modders_rung", "hard")->id, "hard");
    free(campaign);
    free(book);
}

// The sanitizers are the judge of the arithmetic.
TEST(numbers_at_their_limits_overflow_nothing) {
    static const char *const ids[] = {"master", "normal", "giant_bridge"};
    for (int32_t i = 0; i < 2 * COUNT_OF(ids); i++) {
        Contender extreme = shipped_contender(ids[i / 2]);
        for (int32_t knob = 0; knob < knob_count(); knob++) {
            extreme.knobs[knob] = i % 2 == 0 ? knob_type(knob)->min : knob_type(knob)->max;
        }
        extreme.knobs[KNOB_THOUGHT] = knob_type(KNOB_THOUGHT)->min;
        BotTable table = bot_table_open(shipped_rules(), BOT_RANDOM,
                                        "knight,archers,fireball,giant,zap,bats,cannon,rage", 10);
        bot_destroy(table.bot);
        table.bot = contender_create(table.rules, &extreme, SIDE_BLUE, 1);
        bot_table_put(&table, SIDE_RED, "three_musketeers", 5, 13);
        assert_string_not_equal(bot_table_await(&table, 20, NULL), "nothing");
        bot_table_close(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_takes_what_it_leaves_out_from_the_one_that_it_is_like),
        cmocka_unit_test(a_wrong_section_names_its_line_and_cause),
        cmocka_unit_test(every_built_in_section_reads_back_as_it_was_written),
        cmocka_unit_test(every_rung_has_a_character_unless_a_mod_changes_its_level),
        cmocka_unit_test(numbers_at_their_limits_overflow_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
