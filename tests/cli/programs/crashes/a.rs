fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
    let a = vec![0; line.split(' ').next().unwrap().parse().unwrap()];
    eprintln!("{}", a[1]);
}
