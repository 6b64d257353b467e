#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| balazos::internal::fuzz::roster(data));
