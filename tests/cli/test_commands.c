// The real program: its options, its data subcommands and the console on a pipe.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "console/console.h"
#include "support/child.h"
#include "support/scratch.h"

#define CLI(input, ...) child_run(ARGUMENTS(child_cli_path(), __VA_ARGS__), input, 120)

// Results are looked for on stdout, and errors on stderr.
static void expect(Child child, int status, const char *part) {
    assert_contains(status == 0 ? child.out : child.err, part);
    assert_int_equal(child.status, status);
    child_free(&child);
}

TEST(the_list_of_cards_tells_champions_and_echoes) {
    expect(CLI(NULL, "cards", "--json"), 0,
           "\"champion\":true,\"ability_name\":\"Rampage\",\"ability_cost\":");
    expect(CLI(NULL, "cards", "--json"), 0, "\"echoes\":true,\"champion\":false");
    expect(CLI(NULL, "cards"), 0, "+1  spell");
}

TEST(wrong_usage_exits_with_two_and_says_what_was_meant) {
    expect(CLI(NULL, "--help"), 0, "console [FILE]");
    expect(CLI(NULL, "cards", "--json", "-h"), 0, "--mode ID");
    expect(CLI(NULL, "check", "--version"), 0, "glyph-royale-cli 1.");
    expect(CLI(NULL, "--profile", "cards", "--json", "cards", "--mode=Advance"), 0,
           "{\"id\":\"tank\",\"cost\":4,\"kind\":\"troop\"");
    expect(CLI(NULL, "--data", "data"), 2, "no command");
    expect(CLI(NULL, "crads"), 2, "did you mean 'cards'?");
    expect(CLI(NULL, "cards", "--jsn"), 2, "did you mean '--json'?");
    expect(CLI(NULL, "cards", "--mode"), 2, "needs a value");
    expect(CLI(NULL, "cards", "--mode", "chess"), 2, "unknown mode");
    expect(CLI(NULL, "cards", "extra"), 2, "unexpected argument");
    expect(CLI(NULL, "export"), 2, "needs DIR");
    expect(CLI(NULL, "check", "--data", "no such folder"), 1, "no such folder");
    expect(CLI(NULL, "check", "--data", "data/rules"), 1, "no copy of data/");
    expect(CLI(NULL, "console", "no such file"), 1, "cannot read");
    expect(CLI(NULL, "deck", "3r00h d6384 8mz4p"), 0, "knight,archers,giant");
}

TEST(exported_data_is_the_same_game_until_it_is_edited) {
    const Scratch scratch = scratch_create();
    const OsPath mod = scratch_path(&scratch, "mod");
    expect(CLI(NULL, "export", mod.text), 0, "Wrote");
    expect(CLI(NULL, "export", mod.text), 1, "already there");
    Child built_in = CLI(NULL, "check", "--json");
    assert_contains(built_in.out, "{\"ok\":true,\"rules_hash\":\"");
    expect(CLI(NULL, "check", "--json", "--data", mod.text), 0, built_in.out);
    child_free(&built_in);

    scratch_write_text(&scratch, "mod/rules/mine.ini", "\n[card yeti]\ncots = 3\n");
    expect(CLI(NULL, "check", "--data", mod.text), 1,
           "mine.ini:3: unknown key 'cots' for card; did you mean 'cost'?");
    scratch_remove(&scratch);
}

// The blocks that start with a file's name are the walk through Winter, and each paragraph of them
// is in the real one.
static void write_mod_from_the_manual(const Scratch *scratch) {
    static const char mark[] = "```ini\n# winter/";
    OsBytes manual;
    assert_int_equal(os_file_read("docs/modding.md", INI_MAX_BYTES, &manual, NULL), OS_OK);
    for (char *at = strstr((char *)manual.bytes, mark); at != NULL; at = strstr(at, mark)) {
        const char *name = at + strlen(mark);
        char *body = strchr(name, '\n');
        at = strstr(body, "```");
        *body++ = *at++ = '\0';
        scratch_write_text(scratch, message_of("mod/%s", name).text, body);
        OsBytes real;
        assert_int_equal(
            os_file_read(message_of("mods/winter/%s", name).text, INI_MAX_BYTES, &real, NULL),
            OS_OK);
        for (char *end = strstr(body, "\n\n"); end != NULL; end = strstr(body, "\n\n")) {
            *end = '\0';
            assert_contains((const char *)real.bytes, body);
            body = end + 2;
        }
        assert_contains((const char *)real.bytes, body);
        os_bytes_free(&real);
    }
    os_bytes_free(&manual);
}

TEST(the_manuals_mod_is_checked_and_played) {
    const Scratch scratch = scratch_create();
    const OsPath mod = scratch_path(&scratch, "mod");
    write_mod_from_the_manual(&scratch);
    scratch_write_text(
        &scratch, "mod/rules/dummy.ini",
        "[card dummy]\ncost = 1\nunit = dummy\n[unit dummy]\nhealth = 5000\n"
        "deploy_time = 0\n[card doom]\ncost = 1\non_cast = area radius=1 | damage 9000\n");
    expect(CLI(NULL, "check", "--mod", mod.text), 0, "No faults");
    expect(CLI(NULL, "cards", "--json", "--mod", mod.text), 0,
           "{\"id\":\"yeti\",\"cost\":5,\"kind\":\"troop\"");

    // Out of every tower's reach, it lands on the dummy, hits it once and is struck down.
    Child game = CLI("new royale arena=causeway shuffle=off "
                     "blue=yeti,zap,giant,archers,wizard,cannon,bats,rage\n"
                     "put red dummy 13 15\nplay blue yeti 13 16\nstep 33\nstate\nstep "
                     "30\nstate\nput red doom 13 16\nstep 3\nstate\n",
                     "console", "--mod", mod.text);
    assert_null(strstr(game.out, "\"ok\":false"));
    assert_contains(game.out, "\"kind\":\"yeti\"");
    assert_contains(game.out, "\"hp\":4940,");
    assert_contains(game.out, "\"hp\":4825,");
    assert_null(strstr(child_last_line(&game), "\"kind\":\"yeti\""));
    assert_contains(child_last_line(&game), "\"kind\":\"snow_cub\"");
    child_free(&game);
    scratch_remove(&scratch);
}

TEST(check_says_where_mods_meet_and_which_cannot_be_read) {
    const Scratch scratch = scratch_create();
    const OsPath cheap = scratch_write_text(&scratch, "cheap.ini", "[card fireball]\ncost = 1\n");
    expect(CLI(NULL, "--mod", "mods/kaboom", "check", "--mod", cheap.text), 0,
           "cheap.ini:2: [card fireball] cost wins over mods/kaboom/kaboom.ini:17\n");
    expect(CLI(NULL, "check", "--json", "--mod", cheap.text, "--mod", "mods/kaboom"), 0,
           "\"later\":\"mods/kaboom/kaboom.ini:17\",\"combines\":true}]");
    expect(CLI(NULL, "cards", "--mod", "nowhere"), 1, "nowhere:1: there is no such folder or file");
    expect(CLI(NULL, "cards", "--data", "mods/winter"), 1, "a mod is given with --mod");
    scratch_write_text(&scratch, "cheap.ini",
                       "[mode royale]\nhand_size = 5\n[card tank]\nset = none");
    expect(CLI(NULL, "check", "--mod", cheap.text), 1, "cheap.ini:4)");
    const OsPath bots = scratch_write_text(&scratch, "bots.ini", "[bot mine]\nlike = easy");
    expect(CLI(NULL, "check", "--mod", bots.text), 0, "No faults");
    expect(CLI(NULL, "balance", "--mod", bots.text, "--bot", "mine", "--games", "1"), 0,
           "1 matches of mine");
    scratch_remove(&scratch);
}

TEST(the_console_reads_scripts_as_editors_save_them) {
    const Scratch scratch = scratch_create();
    static const char wide[] = "\xFF\xFEn\0e\0w\0 \0m\0i\0r\0r\0o\0r\0\r\0\n\0s\0t\0e\0p\0 \0"
                               "9\0";
    expect(CLI(NULL, "console", scratch_write(&scratch, "wide", wide, sizeof wide - 1).text), 0,
           "\"tick\":9");
    expect(CLI("\xEF\xBB\xBF# start\r\nnew royale\rstep 9", "console"), 0,
           "\"seed\":0}\n{\"ok\":true,\"tick\":9");
    static const char padded[][4096] = {"new royale\nstep 9", "new royale\nstep 9\n"};
    for (int32_t i = 0; i < COUNT_OF(padded); i++) {
        const OsPath script = scratch_write(&scratch, "padded", padded[i], sizeof padded[i]);
        Child run = CLI(NULL, "console", script.text);
        assert_contains(child_last_line(&run), "{\"ok\":true,\"tick\":9");
        child_free(&run);
    }
    Text flood = {0};
    text_format(&flood, "step %0*d\nnew royale\n", 20 * MAX_CONSOLE_LINE, 1);
    expect(CLI(flood.bytes, "console"), 0, "longer than 2000 bytes\"}\n{\"ok\":true,\"tick\":0");
    text_free(&flood);
    scratch_remove(&scratch);
}

TEST(the_card_table_in_the_docs_is_current) {
    OsBytes page;
    assert_int_equal(os_file_read("docs/cards.md", INI_MAX_BYTES, &page, NULL), OS_OK);
    Child table = child_run(ARGUMENTS("sh", "scripts/card-table", child_cli_path()), NULL, 120);
    if (strcmp(table.out, (const char *)page.bytes) != 0) {
        fail_msg("run: scripts/card-table > docs/cards.md");
    }
    child_free(&table);
    os_bytes_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_of_cards_tells_champions_and_echoes),
        cmocka_unit_test(wrong_usage_exits_with_two_and_says_what_was_meant),
        cmocka_unit_test(exported_data_is_the_same_game_until_it_is_edited),
        cmocka_unit_test(the_manuals_mod_is_checked_and_played),
        cmocka_unit_test(check_says_where_mods_meet_and_which_cannot_be_read),
        cmocka_unit_test(the_console_reads_scripts_as_editors_save_them),
        cmocka_unit_test(the_card_table_in_the_docs_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
