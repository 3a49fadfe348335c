// Modified data as bytes, and back.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "content/demo.h"
#include "content/unpack.h"
#include "support/frost.h"
#include "support/scratch.h"
#include "support/shipped.h"

static Pack read_or_fail(PackBytes bytes) {
    Pack pack;
    Error error = {""};
    pack_read(bytes, &pack, &error);
    assert_string_equal(error.message, "");
    return pack;
}

static void assert_same_looks(const Pack *pack, const Content *content) {
    Faults faults = {0};
    Art *art[] = {art_load(content->source, &content->rules, &faults), unpack_art(pack, NULL)};
    SoundBank *sounds[] = {sounds_load(content->source, &content->rules, &faults),
                           unpack_sounds(pack, NULL)};
    assert_true(art[0] != NULL && art[1] != NULL && sounds[0] != NULL && sounds[1] != NULL);
    assert_memory_equal(art[0], art[1], sizeof(Art));
    assert_memory_equal(sounds[0], sounds[1], sizeof(SoundBank));
    for (int32_t i = 0; i < 2; i++) {
        art_free(art[i]);
        sounds_free(sounds[i]);
    }
}

TEST(the_built_in_data_and_an_untouched_copy_have_no_pack) {
    assert_int_equal(shipped_content()->pack.size + shipped_content()->looks.size, 0);
    Content *copy = content_load((DataSource){.folder = "data"}, &(Faults){0});
    assert_int_equal(copy->pack.size + copy->looks.size, 0);
    content_free(copy);
}

TEST(a_pack_gives_the_rules_decks_demos_art_and_sounds_that_its_maker_has) {
    Content *host = frost_content(0);
    const Pack pack = read_or_fail(content_pack(host));
    Content *guest = unpack_content(&pack, NULL);
    assert_int_equal(guest->rules_hash, host->rules_hash);
    assert_int_equal(guest->decks.preset_count, shipped_content()->decks.preset_count + 1);
    assert_memory_equal(&guest->decks, &host->decks, sizeof guest->decks);
    assert_same_looks(&pack, host);
    Campaign *demos = unpack_demos(&pack, &guest->rules);
    const int32_t ape = rules_find_card(&guest->rules, "snow_ape");
    assert_int_equal(demo_scene_for(demos, &guest->rules, ape)->length, 7 * TICKS_PER_SECOND);
    Mod *mod = pack_open_mod(&pack, 0, NULL);
    assert_int_equal(mod->hash, host->source.mods[0]->hash);
    assert_string_equal(mod->id, "frost");
    mod_release(mod);
    free(demos);
    content_free(guest);
    content_free(host);
}

TEST(looks_hold_only_what_differs_of_the_art_and_the_sound_and_the_names) {
    Content *frost = frost_content(0);
    Pack looks = read_or_fail(content_looks(frost));
    assert_same_looks(&looks, frost);
    assert_int_equal(looks.parts[PACK_RULES].size + looks.mods[0].files.size, 0);
    assert_string_equal(looks.mods[0].name, FROST_NAME);

    Content *tough = content_under("tough", "a.ini", "[unit knight]\nhealth = 2000\n");
    looks = read_or_fail(content_looks(tough));
    assert_string_equal(looks.mods[0].name, "tough");
    assert_in_range(tough->looks.size, 1, 32);
    content_free(tough);
    content_free(frost);
}

TEST(built_in_sounds_that_name_a_mods_new_ones_travel_too) {
    Content *content = content_under("brass", "sound.ini",
                                     "[sound tuba]\nlayer = saw 440\n[sound harp]\nlike = tuba\n"
                                     "[phrase oom]\nnotes = c3\n[part menu.harp]\nnotes = oom*2");
    const Pack pack = read_or_fail(content_pack(content));
    assert_int_equal(pack.looks_gap, GAP_NONE);
    assert_same_looks(&pack, content);
    content_free(content);
}

TEST(a_modified_copy_sends_its_looks_and_what_it_took_away_stays_away) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "art/all.ini", "[unit knight]\nglyph = Ω\n");
    scratch_write_text(&scratch, "sound/none.ini", "");
    Content *content = content_load((DataSource){.folder = scratch.root.text}, &(Faults){0});
    const Pack pack = read_or_fail(content_pack(content));
    assert_true(pack.replaced && pack.mod_count == 0);
    assert_same_looks(&pack, content);
    content_free(content);
    scratch_remove(&scratch);
}

TEST(looks_that_are_faulty_or_too_large_are_left_out_and_the_cards_still_go) {
    Text sounds = long_sounds(MAX_LOOKS_BYTES);
    Content *contents[] = {content_under("loud", "sound.ini", text_string(&sounds)),
                           content_under("odd", "art.ini", "[unit knight]\ncolour = plaid\n")};
    const PackGap gaps[] = {GAP_TOO_LARGE, GAP_FAULTY};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        const Pack pack = read_or_fail(content_pack(contents[i]));
        assert_int_equal(pack.looks_gap, gaps[i]);
        assert_int_equal(read_or_fail(content_looks(contents[i])).looks_gap, gaps[i]);
        assert_int_equal(pack.parts[PACK_ART].size + pack.parts[PACK_SOUND].size, 0);
        assert_true(pack.parts[PACK_RULES].size > 0 && pack.mods[0].files.size > 0);
        content_free(contents[i]);
    }
    text_free(&sounds);
}

static Pack cut_down(const Content *content, size_t limit, Text *bytes) {
    const Pack whole = read_or_fail(content_pack(content));
    text_cut(bytes, 0);
    pack_write(&whole, limit, bytes);
    assert_in_range(bytes->size, 1, limit);
    return read_or_fail(pack_bytes_of(bytes));
}

TEST(a_pack_keeps_within_its_limit_by_leaving_out_what_matters_least) {
    Content *content = frost_content(MAX_MOD_BYTES - 4096);
    Text bytes = {0};
    Pack pack = cut_down(content, MAX_PACK_BYTES, &bytes);
    assert_true(pack.mods[0].files.size == 0 && pack.parts[PACK_DEMOS].size > 0);
    Error error;
    assert_null(pack_open_mod(&pack, 0, &error));
    assert_contains(error.message, "too large");
    pack = cut_down(content, bytes.size, &bytes);
    assert_true(pack.parts[PACK_DEMOS].size == 0 && pack.looks_gap == GAP_NONE);
    pack = cut_down(content, bytes.size, &bytes);
    assert_true(pack.looks_gap == GAP_TOO_LARGE && pack.parts[PACK_DECKS].size > 0);
    assert_string_equal(pack.mods[0].name, FROST_NAME);
    text_free(&bytes);
    content_free(content);
}

TEST(a_pack_that_is_cut_short_too_large_or_from_a_later_version_is_refused_by_name) {
    Content *content = content_under("tough", "a.ini", "[unit knight]\nhealth = 2000\n");
    Text *bytes = &content->pack;
    Pack pack;
    Error error;
    for (size_t size = 1; size < bytes->size;
         size += size < 64 || size + 128 > bytes->size ? 1 : 61) {
        assert_false(pack_read((PackBytes){(uint8_t *)bytes->bytes, size}, &pack, &error));
        assert_contains(error.message, size < 6 ? "no pack" : "damaged");
        assert_true(pack.mod_count == 0 && pack.parts[PACK_RULES].size == 0);
    }
    assert_false(pack_read((PackBytes){(const uint8_t *)"", MAX_PACK_BYTES + 1}, &pack, &error));
    assert_contains(error.message, "larger than 1024 KB");
    bytes->bytes[4] = 9;
    assert_false(pack_read(content_pack(content), &pack, &error));
    assert_contains(error.message, "has format 9");
    content_free(content);
}

static Mod *open_with(const char *id, const char *path, size_t length) {
    uint8_t bytes[256];
    ByteWriter files = writer_over(bytes, sizeof bytes);
    write_varint(&files, 1);
    write_varint(&files, (uint32_t)length);
    write_bytes(&files, path, length);
    write_text(&files, "# Nothing.");
    Pack pack = {.mod_count = 1, .mods = {{.files = {bytes, files.size}}}};
    memcpy(pack.mods[0].id, id, strlen(id));
    return pack_open_mod(&pack, 0, NULL);
}

TEST(no_name_in_a_pack_reaches_outside_its_mod_or_names_a_device) {
    static const char *const paths[] = {"../a.ini",
                                        "/a.ini",
                                        "art/../../a.ini",
                                        "art\\..\\a.ini",
                                        "C:a.ini",
                                        "a.ini:stream.ini",
                                        "con.ini",
                                        "art/NUL.ini",
                                        "com1.x.ini",
                                        "aux .ini",
                                        "CONIN$.ini",
                                        "lpt².ini",
                                        ".a.ini",
                                        "a.exe",
                                        "a.ini.",
                                        "a\n.ini",
                                        "art/",
                                        "a\xff.ini",
                                        ""};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        if (open_with("a", paths[i], strlen(paths[i])) != NULL) {
            fail_msg("%s is taken", paths[i]);
        }
    }
    assert_null(open_with("a", "a.exe\0.ini", 10));
    static const char *const ids[][2] = {{"../../up", "_.._up"},
                                         {"..", "mod"},
                                         {"PRN", "_PRN"},
                                         {"c:\\x. ", "c__x"},
                                         {"Zoë", "Zoë"}};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Mod *mod = open_with(ids[i][0], "art/é.ini", strlen("art/é.ini"));
        assert_string_equal(mod->id, ids[i][1]);
        mod_release(mod);
    }
}

TEST(a_list_names_as_many_mods_as_there_is_room_for_and_counts_the_rest) {
    const ModList list = {.count = 3, .named = 3, .names = {"Frost", "Été", "Kaboom"}};
    assert_string_equal(mod_list_words(&list, 24).text, "Mods: Frost, Été, Kaboom");
    assert_string_equal(mod_list_words(&list, 23).text, "Mods: Frost, Été +1");
    assert_string_equal(mod_list_words(&list, 13).text, "3 mods");
    assert_string_equal(mod_list_words(&(ModList){.replaced = true}, 20).text, "Custom data");
    assert_string_equal(mod_list_words(&(ModList){0}, 20).text, "");
    for (size_t room = 3; room <= 22; room++) {
        uint8_t bytes[32];
        ByteWriter writer = writer_over(bytes, room);
        mod_list_write(&writer, &list, room);
        ByteReader reader = reader_over(bytes, writer.size);
        ModList read;
        mod_list_read(&reader, &read);
        assert_true(!writer.failed && !reader.failed && read.count == 3);
        assert_int_equal(read.named, (room >= 9) + (room >= 15) + (room >= 22));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_data_and_an_untouched_copy_have_no_pack),
        cmocka_unit_test(a_pack_gives_the_rules_decks_demos_art_and_sounds_that_its_maker_has),
        cmocka_unit_test(looks_hold_only_what_differs_of_the_art_and_the_sound_and_the_names),
        cmocka_unit_test(built_in_sounds_that_name_a_mods_new_ones_travel_too),
        cmocka_unit_test(a_modified_copy_sends_its_looks_and_what_it_took_away_stays_away),
        cmocka_unit_test(looks_that_are_faulty_or_too_large_are_left_out_and_the_cards_still_go),
        cmocka_unit_test(a_pack_keeps_within_its_limit_by_leaving_out_what_matters_least),
        cmocka_unit_test(
            a_pack_that_is_cut_short_too_large_or_from_a_later_version_is_refused_by_name),
        cmocka_unit_test(no_name_in_a_pack_reaches_outside_its_mod_or_names_a_device),
        cmocka_unit_test(a_list_names_as_many_mods_as_there_is_room_for_and_counts_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
