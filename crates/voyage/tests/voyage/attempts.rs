use crate::*;
#[test]
fn scratch() {
    for m in Mission::all() {
        if m.kind() != Kind::Lighthouse {
            continue;
        }
        let mut t: Vec<_> = (0..100)
            .map(|s| {
                let t = std::time::Instant::now();
                Attempt::new(m, s);
                t.elapsed()
            })
            .collect();
        t.sort();
        let a = Attempt::new(m, 1).unwrap();
        let f = fleet(&a);
        println!(
            "{m} {:?} {:?} | {} | {:?}",
            t[50],
            t[99],
            f.units().map(|u| u.1.to_string()).collect::<Vec<_>>().join(", "),
            a.view(None).knowledge.shots().iter().map(|s| s.to_string()).collect::<Vec<_>>()
        );
        if m.kind() == Kind::Lighthouse {
            let mut a = a;
            println!("{:?}", a.view(None).totals);
            while a.hint() {
                let h = a.view(None).hint.unwrap();
                print!("{:?}{:?} ", h.reason, h.squares);
                if h.is_ship {
                    for s in h.squares {
                        a.play(&Move::shot(s)).unwrap();
                    }
                }
            }
            println!();
        }
    }
}
