/// A stable sort for short or nearly sorted lists. The standard one adds a kilobyte to the download
/// for each type and key that it is used with.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        let place = items[..next].partition_point(|earlier| key(earlier) <= own);
        (place..next).rev().for_each(|index| items.swap(index, index + 1));
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(super::tests::seeded())]

    #[test]
    fn it_agrees_with_the_standard_sort(mut ours: Vec<(u8, u8)>) {
        let mut standard = ours.clone();
        standard.sort_by_key(|pair| pair.0 % 8);
        sort_by_key(&mut ours, |pair| pair.0 % 8);
        assert_eq!(ours, standard);
    }
}
