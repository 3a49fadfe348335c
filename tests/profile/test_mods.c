#include "support/testing.h"

#include <string.h>

#include "profile/mods.h"
#include "profile/profile_rig.h"

static InstallStatus install(Profile *profile, const char *text, IfTaken if_taken, const char *as) {
    const ModFile file = {"art/a.ini", (const uint8_t *)text, strlen(text)};
    Mod *mod = mod_make("Frost", &file, 1, &(Faults){0});
    ModId id;
    const InstallStatus status = profile_install_mod(profile, mod, if_taken, &id, NULL);
    mod_release(mod);
    assert_string_equal(id.text, as);
    return status;
}

TEST(installing_never_loses_a_mod_of_the_same_name) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    scratch_write_text(&scratch, "mods/frost.ini", "# mine");
    assert_int_equal(install(profile, "# one", IF_TAKEN_STOP, "Frost"), INSTALL_TAKEN);
    assert_int_equal(install(profile, "# one", IF_TAKEN_KEEP_BOTH, "Frost-2"), INSTALL_DONE);
    assert_int_equal(install(profile, "# one", IF_TAKEN_KEEP_BOTH, "Frost-2"), INSTALL_SAME);
    assert_int_equal(install(profile, "# two", IF_TAKEN_REPLACE, "Frost"), INSTALL_DONE);
    assert_int_equal(install(profile, "# three", IF_TAKEN_REPLACE, "Frost"), INSTALL_DONE);
    assert_int_equal(install(profile, "# four", IF_TAKEN_REPLACE, "Frost"), INSTALL_DONE);
    assert_file_holds(&scratch, "mods-removed/1-frost.ini", "# mine");
    assert_file_holds(&scratch, "mods/Frost-2/art/a.ini", "# one");
    assert_file_holds(&scratch, "mods-removed/1-Frost/art/a.ini", "# two");
    assert_file_holds(&scratch, "mods-removed/2-Frost/art/a.ini", "# three");
    assert_file_holds(&scratch, "mods/Frost/art/a.ini", "# four");

    limit_files(2);
    const InstallStatus status = install(profile, "# five", IF_TAKEN_REPLACE, "Frost");
    limit_files(SIZE_MAX);
    assert_int_equal(status, INSTALL_FAILED);
    assert_file_holds(&scratch, "mods/Frost/art/a.ini", "# four");
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(two_copies_of_the_game_keep_each_others_choices) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "mods.ini", "[mods]\non = old\non = kept\n");
    Profile *first = profile_in(&scratch);
    Profile *second = profile_in(&scratch);
    mod_choice_remove(profile_mod_choice(first), "OLD");
    mod_choice_add(profile_mod_choice(first), "# odd; name");
    mod_choice_add(profile_mod_choice(second), "new");
    assert_true(profile_save(first) && profile_save(second));
    assert_file_holds(
        &scratch, "mods.ini",
        "# The mods that are on. Where two set the same key, the later one wins.\n\n[file]\n"
        "version = 1\n\n[mods]\non = kept\non = new\non = \"# odd; name\"\n");
    profile_close(first);
    profile_close(second);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(installing_never_loses_a_mod_of_the_same_name),
        cmocka_unit_test(two_copies_of_the_game_keep_each_others_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
