//! No bytes may panic or hang a reader, and whatever is read must come back the same from the formats that hold it all.
#![no_main]

use glidery::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(loaded) = glidery::read(bytes) else { return };
    // A few bytes can spell a billion cells, which is allowed but would slow the search.
    if loaded.design.pattern.population() > 100_000 {
        return;
    }
    for format in [Format::Ron, Format::Macrocell, Format::Rle] {
        if let Ok(written) = glidery::write(&loaded.design, format) {
            let again = glidery::read(&written.bytes).expect("what is written can be read");
            assert_eq!(again.design.current(), loaded.design.current(), "{format:?}");
        }
    }
});
