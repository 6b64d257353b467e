//! Choosing vector instructions at run time.

/// Evaluates an expression, compiled for the processor's `level`, with a token for it.
///
/// It is `fearless_simd::dispatch!`, except that on x86 everything but AVX2 is kept out of line.
/// One use can then be inlined into another without bringing its other versions along, which is
/// how the hot loop comes to be one function.
macro_rules! vectorised {
    ($level:expr, $simd:pat => $work:expr) => {{
        let level: fearless_simd::Level = $level;
        #[cfg(target_arch = "x86_64")]
        let result = match level.as_avx2() {
            Some(avx2) => fearless_simd::Simd::vectorize(avx2, #[inline(always)] move || { let $simd = avx2; $work }),
            None => $crate::skirmish::battle::vectors::portable(move |sse2| { let $simd = sse2; $work }),
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = fearless_simd::dispatch!(level, $simd => $work);
        result
    }};
}

pub(super) use vectorised;

/// SSE2 is part of x86-64, so this runs anywhere.
#[cfg(target_arch = "x86_64")]
#[cold]
#[inline(never)]
pub(super) fn portable<T>(work: impl FnOnce(fearless_simd::Sse2) -> T) -> T {
    work(
        fearless_simd::Level::baseline()
            .as_sse2()
            .expect("x86-64 has SSE2"),
    )
}
