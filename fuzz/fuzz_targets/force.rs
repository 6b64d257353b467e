#![no_main]

libfuzzer_sys::fuzz_target!(|data: &str| balazos::internal::fuzz::force(data));
