#include "support/testing.h"

#include <string.h>

#include "base/fixed.h"
#include "content/layers.h"
#include "content/rules_text.h"

// The last section of `layer` after it is laid over `base`, or else the first complaint.
static Message laid(const char *base, const char *layer) {
    Ini ini = {0};
    Ini over = {0};
    Faults faults = {0};
    assert_true(ini_parse(&ini, "base", base, strlen(base), &faults));
    assert_true(ini_parse(&over, "mod", layer, strlen(layer), &faults));
    const bool clean = ini_overlay(&ini, &over, &faults);
    const IniSection *last = &over.sections[over.section_count - 1];
    const IniSection *section = ini_find_section(&ini, last->type, last->id);
    ini_free(&over);
    assert_int_equal(clean, faults.count == 0);
    Message result = {""};
    for (int32_t i = 0; section != NULL && i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        result = message_of("%s%s%s=%s", result.text, i > 0 ? "; " : "", entry->key, entry->value);
    }
    ini_free(&ini);
    return !clean                     ? message_of("%s", faults.items[0].message)
           : faults.warning_count > 0 ? faults.warnings[0]
                                      : result;
}

#define ASSERT_LAID(base, layer, result) assert_string_equal(laid(base, layer).text, result)

TEST(a_key_replaces_its_own_value_and_no_other) {
    ASSERT_LAID("[unit a]\nhealth=1\nmass=2", "[unit a]\nhealth=5", "mass=2; health=5");
    ASSERT_LAID("[unit a]\nhealth=1", "[unit b]\nmass=5", "mass=5");
    ASSERT_LAID("[arena a]\nrow=1\nname=A\nrow=2", "[arena a]\nrow=3\nrow=4",
                "name=A; row=3; row=4");
    ASSERT_LAID("[card a]\npart=1\nrow=2", "[card a]\nrow=3\npart=4\nrow=5",
                "row=3; part=4; row=5");
    ASSERT_LAID("[card a]\npart=1\nglyph=g", "[card a]\npart=", "glyph=g");
    ASSERT_LAID("[sound a]\nlike=b\nlevel=5", "[sound a]\nlike=", "level=5");
}

TEST(numbers_change_by_an_amount_or_a_share) {
    ASSERT_LAID("[unit a]\nhealth=190", "[unit a]\nhealth *= 115%", "health=219");
    ASSERT_LAID("[unit a]\nhealth=200", "[unit a]\nhealth+=10%\nhealth -= 20", "health=200");
    ASSERT_LAID("[unit a]\nrange=5", "[unit a]\nrange *= 1,1", "range=5.5");
    ASSERT_LAID("[unit a]\nrange=5", "[unit a]\nsight += 1", "range=5; sight=6");
    ASSERT_LAID("[unit a]", "[unit a]\nshield += 90\ncharge_speed += 20%",
                "shield=90; charge_speed=120%");
    ASSERT_LAID("[unit a]\nhealth=900000", "[unit a]\nhealth *= 900000", "health=1000000");
}

TEST(lists_steps_and_lines_grow_and_shrink) {
    ASSERT_LAID("[mode a]\narenas=x, y", "[mode a]\narenas += Y, z\narenas -= x", "arenas=y, z");
    ASSERT_LAID("[card a]", "[card a]\nformation += 0 0, 1 1", "formation=0 0, 0 0, 1 1");
    ASSERT_LAID("[unit a]\ntargets=all", "[unit a]\ntargets -= air", "targets=ground, buildings");
    ASSERT_LAID("[unit a]", "[unit a]\non_death += spawn b\non_death += elixir 1",
                "on_death=spawn b | elixir 1");
    ASSERT_LAID("[unit a]\non_attack=damage 5 | stun 1", "[unit a]\non_attack -= stun",
                "on_attack=damage 5");
    ASSERT_LAID("[card a]\non_cast=area radius=3 | damage 15 towers=40% | damage amount=1",
                "[card a]\non_cast *= damage 150%\non_cast *= radius 1.5",
                "on_cast=area radius=4.5 | damage 23 towers=40% | damage amount=2");
    ASSERT_LAID("[puzzle a]\npush=1\npush=2", "[puzzle a]\npush += 3\npush -= 1", "push=2; push=3");
}

TEST(a_change_looks_through_like) {
    const char *base = "[unit a]\nhealth=100\non_death=elixir 1\n[unit b]\nlike=a\n"
                       "[arena x]\ntower=1\n[sound s]\nlayer=1";
    ASSERT_LAID(base, "[unit c]\nhealth *= 2\non_death += vanish\nlike=B",
                "like=B; health=200; on_death=elixir 1 | vanish");
    ASSERT_LAID(base, "[arena y]\nlike=x\ntower += 2", "like=x; tower=1; tower=2");
    ASSERT_LAID(base, "[sound t]\nlike=s\nlayer += 2", "like=s; layer=2");
    ASSERT_LAID("[unit a]\nlike=b\n[unit b]\nlike=a", "[unit a]\nmass += 1", "like=b; mass=5");
}

TEST(a_change_that_cannot_be_made_says_why) {
    const char *base = "[unit a]\nhealth=1\nbody=air\non_attack=damage 1";
    ASSERT_LAID(base, "[unit a]\nhelth += 1",
                "mod:2: [unit a] has no 'helth' to change; did you mean 'health'?");
    ASSERT_LAID(base, "[unit b]\nlike = a\nhelth += 1",
                "mod:3: [unit b] has no 'helth' to change; did you mean 'health'?");
    ASSERT_LAID(base, "[unit a]\nwind_up += 1",
                "mod:2: [unit a] has no 'wind_up' to change; if that is a key, set it with '='");
    ASSERT_LAID(base, "[unit a]\nhealth += 1,000",
                "mod:2: health changes by a whole number, without a point or a comma");
    ASSERT_LAID(base, "[unit a]\nbody += 1",
                "mod:2: body is 'air', which is no number or list; replace it with '='");
    ASSERT_LAID(base, "[unit a]\nhealth *= lots",
                "mod:2: health changes by a number such as 2 or 20%, not 'lots'");
    ASSERT_LAID(base, "[unit a]\non_attack *= 2",
                "mod:2: say which numbers of the steps to scale, as in 'on_attack *= damage 120%'");
    ASSERT_LAID(base, "[unit a]\non_attack -= stun",
                "mod:2: warning: on_attack has no 'stun' to take away");
}

static Message laid_many(const char *heading, const char *piece, int32_t count) {
    Text layer = {0};
    text_add(&layer, heading);
    for (int32_t i = 0; i < count; i++) {
        text_format(&layer, "%s", piece);
    }
    const Message result = laid("[mode a]\narenas = x", text_string(&layer));
    text_free(&layer);
    return result;
}

TEST(a_layer_that_would_be_slow_to_lay_is_refused) {
    assert_string_equal(laid_many("[mode a]\narenas +=", " y", MAX_LIST_ITEMS - 1).text,
                        "arenas=x, y");
    assert_string_equal(laid_many("[mode a]\narenas +=", " y", MAX_LIST_ITEMS).text,
                        "mod:2: arenas and its change have more than 160 items");
    assert_string_equal(laid_many("[mode a]\n", "time += 1\n", MAX_RELATIVE_LINES + 1).text,
                        "mod:2050: more than 2048 lines with +=, -= or *=");
}

TEST(lines_that_are_taken_from_a_model_share_its_text) {
    static const char base[] = "[arena a]\ntower = 1";
    static const char layer[] = "[arena b]\nlike = a\ntower += 2";
    Ini ini = {0};
    Ini over = {0};
    Faults faults = {0};
    assert_true(ini_parse(&ini, "base", base, strlen(base), &faults) &&
                ini_parse(&over, "mod", layer, strlen(layer), &faults) &&
                ini_overlay(&ini, &over, &faults));
    assert_ptr_equal(ini_find(&ini.sections[1], "tower")->value, ini.sections[0].entries[0].value);
    ini_free(&over);
    ini_free(&ini);
}

static uint64_t hash_with(const char *layer) {
    static Rules rules;
    Faults faults = {0};
    const ModFile file = {"a.ini", (const uint8_t *)layer, strlen(layer)};
    const DataSource source = {.mod_count = 1, .mods = {mod_make("m", &file, 1, &faults)}};
    rules_load(source, &rules, &faults);
    mod_release(source.mods[0]);
    assert_string_equal(faults.items[0].message, "");
    return rules_hash(&rules);
}

// Holds the layers' table of defaults to the readers' own.
TEST(adding_nothing_to_a_key_that_was_left_out_changes_nothing) {
#define UNIT "[unit u]\nhealth=1\nrange=2\non_attack=damage 1\n"
#define CARD "[card c]\ncost=1\nunit=u\n"
#define MODE "[mode m]\narenas=meadow\ndeck_size=8\nhand_size=4\nelixir_cap=9\nelixir=0 1\ntime=9\n"
    assert_int_equal(
        hash_with(UNIT CARD MODE),
        hash_with(UNIT "armour+=0\nshield+=0\ngather_limit+=0\nsize+=0\nmass+=0\ncharge_speed+=0\n"
                       "charge_damage+=0\nspeed+=0\nlifetime+=0\nburrow_speed+=0\nmin_range+=0\n"
                       "charge_after+=0\ntimer+=0\nfades_after+=0\ngather_range+=0\n"
                       "special_range+=0\nspecial_min_range+=0\ndeploy_time+=0\nhit_every+=0\n"
                       "special_every+=0\nspecial_wind_up+=0\nsight+=0\ntargets+=\nramp+=\n"
                       "on_death+=\n" CARD
                       "ability_cost+=0\nability_cooldown+=0\nformation+=\n" MODE
                       "overtime+=0\ndraft_time+=0\nelixir_start+=0\nking_crowns+=0\n"
                       "spell_tower_damage+=0\nking_health+=0\n"));
    assert_int_not_equal(hash_with(UNIT CARD MODE), hash_with(UNIT "mass+=1\n" CARD MODE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_replaces_its_own_value_and_no_other),
        cmocka_unit_test(numbers_change_by_an_amount_or_a_share),
        cmocka_unit_test(lists_steps_and_lines_grow_and_shrink),
        cmocka_unit_test(a_change_looks_through_like),
        cmocka_unit_test(a_change_that_cannot_be_made_says_why),
        cmocka_unit_test(a_layer_that_would_be_slow_to_lay_is_refused),
        cmocka_unit_test(lines_that_are_taken_from_a_model_share_its_text),
        cmocka_unit_test(adding_nothing_to_a_key_that_was_left_out_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
